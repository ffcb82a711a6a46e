import { expect, type Page } from "@playwright/test";
import axeCore from "axe-core";

/** Runs in the page. Text is clipped when it reaches past an ancestor that hides what overflows and cannot scroll to it. */
function findBadText(selector: string) {
  const problems = [];
  for (const root of document.querySelectorAll(selector)) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const text = node.textContent.trim();
      if (!text || !node.parentElement.checkVisibility({ visibilityProperty: true })) continue;
      if (/\b[A-Z]{3,}\.[A-Za-z]+\.?\w|\bundefined\b|\bNaN\b|\[object /.test(text))
        problems.push(`untranslated: ${text}`);
      const range = new Range();
      range.selectNode(node);
      const box = range.getBoundingClientRect();
      // A line's box is taller than its letters.
      const open = { X: 1, Y: parseFloat(getComputedStyle(node.parentElement).fontSize) / 3 };
      for (let parent = node.parentElement; parent !== document.body; parent = parent.parentElement) {
        const [style, frame] = [getComputedStyle(parent), parent.getBoundingClientRect()];
        // What is shrunk to a point is meant for screen readers.
        if (style.display !== "contents" && frame.width <= 1 && frame.height <= 1) break;
        const beyond = {
          X: Math.max(frame.left - box.left, box.right - frame.right),
          Y: Math.max(frame.top - box.top, box.bottom - frame.bottom),
        };
        for (const axis of ["X", "Y"]) {
          if (["auto", "scroll"].includes(style[`overflow${axis}`])) open[axis] = Infinity;
          else if (style[`overflow${axis}`] !== "visible" && beyond[axis] > open[axis])
            problems.push(`clipped: ${text}`);
        }
      }
    }
  }
  return [...new Set(problems)];
}

/** No serious finding by axe, and no clipped or untranslated text, in the elements that a CSS selector picks. */
export async function expectPresentable(page: Page, selector: string) {
  await expect(page.locator(selector).first()).toBeVisible();
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeCore.source);
  const violations = await page.evaluate(
    async (selector) => (await axe.run(selector, { resultTypes: ["violations"] })).violations,
    selector,
  );
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const findings = serious.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
  );
  expect([...findings, ...(await page.evaluate(findBadText, selector))], `how ${selector} looks`).toEqual([]);
}
