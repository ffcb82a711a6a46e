import { join } from "node:path";
import { closeWindow, expect, expectPresentable, openTab, test } from "./support/index.ts";

/** Set SCREENSHOTS to a folder to keep a picture of every screen. */
const { SCREENSHOTS } = process.env;

for (const [lang, theme] of [
  ["en", "light"],
  ["ru", "dark"],
] as const) {
  test.describe(`in ${lang} and the ${theme} theme`, () => {
    test.use({ world: "empty" });

    test("every sheet, and every window of the builder and the guide, is presentable", async ({ table }) => {
      const gm = await table.join("Gamemaster", { lang, theme });
      const look = async (name, selector, page = gm) => {
        await expect(page.locator(selector).first()).toBeVisible();
        if (SCREENSHOTS)
          await page
            .locator(selector)
            .first()
            .screenshot({ path: join(SCREENSHOTS, `${lang}-${name}.png`) });
        // One bad screen should not hide the next.
        await test.step(name, () =>
          expectPresentable(page, selector).catch((error) => expect.soft(error.message, name).toBe("")),
        );
      };
      const click = (selector) => gm.locator(selector).click();

      await openTab(gm, "chat");
      await look("welcome", ".card-message");
      const subjects = await gm.evaluate(async (lang) => {
        const packs = await Promise.all(game.packs.map((pack) => pack.getDocuments()));
        const entries = packs.flat().filter((entry) => entry.getFlag("six-realms", "language") === lang);
        for (const adventure of entries.filter((entry) => entry.documentName === "Adventure")) await adventure.import();
        await game.scenes.contents[0].activate();
        const size = (entry) => JSON.stringify(entry.toObject()).length;
        const fullestFirst = [...entries, ...game.actors].sort((a, b) => size(b) - size(a));
        const subjects = [];
        for (const { documentClass, dataModels } of [CONFIG.Actor, CONFIG.Item])
          for (const type of Object.keys(dataModels)) {
            const data = fullestFirst.find((entry) => entry.type === type).toObject();
            const { uuid } = await documentClass.create({ ...data, folder: null, ownership: { default: 1 } });
            subjects.push({ type, uuid });
          }
        const bearer = fromUuidSync(subjects[0].uuid);
        for (const type of ["condition", "spell"]) {
          const data = { type, name: bearer.name, img: bearer.img };
          subjects.push({
            type: `${type}-effect`,
            uuid: (await bearer.createEmbeddedDocuments("ActiveEffect", [data]))[0].uuid,
          });
        }
        return subjects;
      }, lang);

      const open = (page, uuid) =>
        page.evaluate(
          (uuid) =>
            fromUuidSync(uuid)
              .sheet.render({ force: true })
              .then(() => undefined),
          uuid,
        );
      const sheet = ".six-realms.application";
      for (const { type, uuid } of subjects) {
        await open(gm, uuid);
        await look(type, sheet);
        for (const tab of (await gm.locator(`${sheet} nav.tabs [data-tab]`).all()).slice(1)) {
          await tab.click();
          await look(`${type}-${await tab.getAttribute("data-tab")}`, `${sheet} .tab.active`);
        }
        if (["character", "npc", "levelled"].includes(type))
          expect(await gm.locator(`${sheet} .rule-link`).count()).toBeGreaterThan(2);
        await closeWindow(gm.locator(sheet));
        await expect(gm.locator(sheet)).toHaveCount(0);
      }

      await openTab(gm, "actors");
      await look("directory", ".directory-makers");
      for (const ruleSet of ["keep", "levels"]) {
        await click(`#actors [data-open=${ruleSet}]`);
        await look(`builder-${ruleSet}`, ".builder");
        if (ruleSet === "levels") await click(".builder [data-action=level][data-value='2']");
        for (const step of (await gm.locator(".maker-steps button").all()).slice(1)) {
          await step.click();
          await expect(step).toHaveAttribute("aria-current", "step");
          await gm.locator(".ware").nth(2).locator(".ware-buy button").last().click();
          await expect(gm.locator(".ware.taken")).toHaveCount(1);
          // The rows are all alike, and axe takes seconds over a hundred of them.
          await gm.evaluate(() => document.querySelectorAll(".ware:nth-child(n + 7)").forEach((row) => row.remove()));
          await look(`builder-${ruleSet}-${await step.getAttribute("data-value")}`, ".builder");
        }
        await closeWindow(gm.locator(".builder"));
      }
      await open(
        gm,
        await gm.evaluate(() => game.actors.find(({ type, items }) => type === "character" && !items.size).uuid),
      );
      await gm.locator(".builder-offer").waitFor();
      await look("blank", ".keep-sheet");
      await closeWindow(gm.locator(".keep-sheet"));

      await click("#actors [data-open=quickNpc]");
      await look("quick-npc", ".quick-npc");
      await closeWindow(gm.locator(".quick-npc"));
      await click("#actors [data-open=statBlock]");
      await gm.locator(".stat-block textarea").fill("Имя: Ёж\nСила 3, Agility 4\nМечи 2\nВышивание 4\nЛюбит яблоки.");
      await gm.locator(".unread").waitFor();
      await look("stat-block", ".stat-block");
      await closeWindow(gm.locator(".stat-block"));
      await gm.evaluate(() => game.settings.set("six-realms", "showDefence", false).then(() => undefined));
      await openTab(gm, "chat");
      await click(".welcome [data-open=houseRules]");
      await look("house-rules", ".house-rules");
      await closeWindow(gm.locator(".house-rules"));

      const writes = table.writes.length;
      for (const [ruleSet, steps] of [
        ["keep", 7],
        ["levels", 4],
      ] as const) {
        if (ruleSet === "keep") await click(".welcome [name=tour]");
        else await gm.evaluate(() => game.tours.get("six-realms.levels").start());
        for (let step = 1; step <= steps; step++) {
          await expect(gm.locator(".tour footer")).toHaveText(`${step} / ${steps}`);
          await expect(gm.locator(".tour")).not.toContainText("SIXREALMS");
          await expect(gm.locator(".action-dialog .problem")).toHaveCount(0);
          if (SCREENSHOTS) await gm.screenshot({ path: join(SCREENSHOTS, `${lang}-tour-${ruleSet}-${step}.png`) });
          await click(".tour [data-action=next]");
        }
        await expect(gm.locator(".tour, .action-dialog")).toHaveCount(0);
      }
      expect(table.writes, "a tour changes nothing").toHaveLength(writes);

      const player = await table.join("Player 1", { lang, theme });
      await expect(player.locator(".welcome")).toHaveCount(0);
      for (const { type, uuid } of subjects.filter(({ uuid }) => /^Actor\.\w+$/.test(uuid))) {
        await open(player, uuid);
        await look(`${type}-limited`, ".actor-sheet.limited", player);
        await closeWindow(player.locator(".actor-sheet"));
        await expect(player.locator(".actor-sheet")).toHaveCount(0);
      }
      await player.evaluate(() => game.system.api.declare("houseRules", {}));
      await look("house-rules-player", ".house-rules", player);
    });
  });
}
