import { follow, h, icon, iconButton, textButton } from "../core/dom.ts";
import { t } from "../core/i18n.ts";
import { game } from "../core/state.ts";
import { clamp } from "../core/utils.ts";
import type { ApplicationV2 } from "./application.ts";

export interface Position {
  left?: number;
  top?: number;
  width: number | "auto";
  height: number | "auto";
}
export interface Control {
  icon: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
}

let topmost = 100;

/** A window's header, content and handles: `app.window`. */
export class Frame {
  readonly title = h("h1.window-title");
  readonly controlsDropdown = h("menu.controls-dropdown", { hidden: true, click: () => this.#showControls(false) });
  readonly controls = iconButton("ellipsis-vertical", t("More"), {
    class: "header-control",
    click: () => this.#showControls(this.controls.ariaExpanded !== "true"),
  });
  readonly close = iconButton("xmark", t("Close"), { class: "header-control", "data-action": "close" });
  readonly header: HTMLElement;
  readonly content: HTMLElement;
  readonly #element: HTMLElement;
  readonly #app: ApplicationV2;

  constructor(app: ApplicationV2, element: HTMLElement) {
    [this.#app, this.#element] = [app, element];
    const { icon: glyph, contentTag, contentClasses, resizable, minimizable } = app.options.window;
    this.header = h("header.window-header", {}, glyph && icon(glyph), this.title, this.controls, this.close);
    this.content = h(`${contentTag}.window-content`, { class: contentClasses.join(" ") });
    element.append(this.header, this.controlsDropdown, this.content);
    element.addEventListener("pointerdown", () => this.raise(), { capture: true });
    this.title.addEventListener(
      "dblclick",
      () => void (app.minimized || !minimizable ? app.maximize() : app.minimize()),
    );
    this.#onDrag(this.title, ({ left, top }, dx, dy) => ({ left: left + dx, top: top + dy }));
    if (!resizable) return;
    const handle = element.appendChild(h("div.window-resize-handle"));
    this.#onDrag(handle, ({ width, height }, dx, dy) => ({ width: width + dx, height: height + dy }));
  }

  #onDrag(handle: HTMLElement, position: (start: DOMRect, dx: number, dy: number) => Partial<Position>): void {
    handle.addEventListener("pointerdown", (down) => {
      const start = this.#element.getBoundingClientRect();
      follow(down, { move: (_, dx, dy) => this.#app.setPosition(position(start, dx, dy)) });
    });
  }

  #showControls(shown: boolean): void {
    this.controlsDropdown.hidden = !shown;
    this.controls.ariaExpanded = String(shown);
  }

  setTitle(title: string): void {
    this.#element.ariaLabel = this.title.textContent = title;
  }

  setControls(controls: Control[]): void {
    const shown = controls.filter(({ visible = true }) =>
      typeof visible === "function" ? visible.call(this.#app) : visible,
    );
    const entry = ({ icon, label, action }: Control) =>
      h("li.header-control", {}, textButton(icon, game.i18n.localize(label), { "data-action": action }));
    this.controlsDropdown.replaceChildren(...shown.map(entry));
    this.controls.hidden = !shown.length;
  }

  raise(): void {
    if (this.#element.style.zIndex !== String(topmost)) this.#element.style.zIndex = String(++topmost);
  }

  /** Centres a new window over the board, and keeps every window on the screen. */
  place(position: Position): void {
    const { style } = this.#element;
    for (const side of ["width", "height"] as const)
      style[side] = typeof position[side] === "number" ? `${position[side]}px` : "";
    style.maxHeight = "";
    const { offsetWidth: width, offsetHeight: height } = this.#element;
    const room = document.getElementById("board")?.offsetWidth ?? innerWidth;
    position.left = clamp(position.left ?? (room - width) / 2, 0, Math.max(0, innerWidth - width));
    position.top = clamp(position.top ?? (innerHeight - height) / 2, 0, Math.max(0, innerHeight - height));
    Object.assign(style, {
      left: `${Math.round(position.left)}px`,
      top: `${Math.round(position.top)}px`,
      maxHeight: `calc(100vh - ${position.top}px)`,
    });
  }
}
