import { cleanHTML, closest, h, parse } from "../core/dom.ts";
import { game } from "../core/state.ts";
import { clamp } from "../core/utils.ts";

const DELAY = 500;

/** `data-tooltip` is a translation key or HTML; when empty it shows the element's `aria-label`. */
export class TooltipManager {
  readonly tooltip = document.body.appendChild(h("aside", { id: "tooltip", role: "tooltip", popover: "manual" }));
  #timer: number | undefined;

  constructor() {
    document.addEventListener("pointerover", (event) => {
      const element = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
      this.deactivate();
      if (element) this.#timer = window.setTimeout(() => this.activate(element), DELAY);
    });
    document.addEventListener("pointerdown", () => this.deactivate());
  }

  activate(
    element: HTMLElement,
    { text = element.dataset.tooltipText, html = element.dataset.tooltipHtml } = {},
  ): void {
    const { tooltip: key } = element.dataset;
    const content = text ?? (html || key ? parse(cleanHTML(html ?? game.i18n.localize(key ?? ""))) : element.ariaLabel);
    if (!content || !element.isConnected) return;
    const { tooltip } = this;
    tooltip.replaceChildren(content);
    tooltip.togglePopover(true);
    const { left, top, bottom, width } = element.getBoundingClientRect();
    tooltip.style.left = `${clamp(left + (width - tooltip.offsetWidth) / 2, 4, innerWidth - tooltip.offsetWidth - 4)}px`;
    tooltip.style.top = `${top > tooltip.offsetHeight + 8 ? top - tooltip.offsetHeight - 6 : bottom + 6}px`;
  }

  deactivate(): void {
    clearTimeout(this.#timer);
    this.tooltip.togglePopover(false);
  }
}
