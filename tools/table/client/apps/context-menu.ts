import { type Data, textOf } from "../../shared/objects.ts";
import { closest, h, icon, markup, parse } from "../core/dom.ts";
import { game, isV14 } from "../core/state.ts";
import { deprecated, violation } from "../core/strict.ts";

type OnTarget = (target: HTMLElement) => unknown;

/** One of the table's own entries, in the shape of the version being played. */
export function menuEntry(glyph: string, label: string, run: OnTarget, visible: OnTarget = () => true): Data {
  const shape = isV14()
    ? { label, visible, onClick: (_: Event, target: HTMLElement) => run(target) }
    : { name: label, condition: visible, callback: run };
  return { icon: markup(icon(glyph)), ...shape };
}

export class ContextMenu {
  static get implementation(): typeof ContextMenu {
    return ContextMenu;
  }

  constructor(
    container: HTMLElement,
    selector: string,
    public menuItems: Data[],
    { jQuery, eventName = "contextmenu" }: Data = {},
  ) {
    if (!isV14() && jQuery !== false) deprecated("A ContextMenu with jQuery", "the option jQuery: false");
    container.addEventListener(textOf(eventName), (event) => {
      const target = closest(event, selector);
      if (!target) return;
      event.preventDefault();
      this.#open(target, event as MouseEvent);
    });
  }

  #open(target: HTMLElement, { clientX, clientY }: MouseEvent): void {
    const [label, visible, run] = isV14()
      ? (["label", "visible", "onClick"] as const)
      : (["name", "condition", "callback"] as const);
    const rows = this.menuItems.map((item) => {
      if (!(label in item && run in item))
        violation(`A context menu entry needs "${label}" and "${run}" in this version.`);
      const test = item[visible] ?? true;
      const click = (event: Event): void => {
        menu.remove();
        (item[run] as (...values: unknown[]) => unknown)(...(isV14() ? [event, target] : [target]));
      };
      const glyph = textOf(item.icon);
      const button = h(
        "button.table-button",
        { type: "button", click },
        glyph.includes("<") ? parse(glyph) : glyph && icon(glyph),
        game.i18n.localize(textOf(item[label])),
      );
      return (
        Boolean(typeof test === "function" ? (test as OnTarget)(target) : test) && h("li.context-item", {}, button)
      );
    });
    const menu = h("menu", { id: "context-menu", popover: "manual" }, rows);
    if (!menu.childElementCount) return;
    ContextMenu.close();
    document.body.appendChild(menu).showPopover();
    menu.style.left = `${Math.min(clientX, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(clientY, innerHeight - menu.offsetHeight)}px`;
    menu.querySelector("button")?.focus();
  }

  static close(): boolean {
    const menu = document.getElementById("context-menu");
    menu?.remove();
    return menu !== null;
  }
}
