import type { RenderOptions } from "../../foundry/apps";
import { isEdited, isElement, isTyped, rememberFocus } from "./controls";

export interface Guarded {
  readonly element: HTMLElement;
  readonly rendered: boolean;
  render(options?: RenderOptions): Promise<unknown>;
}

/** Foundry disables the buttons of a sheet that is read-only, so what must work there is a link in a button's role. */
function pressByKeyboard(event: KeyboardEvent): void {
  if (![" ", "Enter"].includes(event.key) || !isElement(event.target) || !event.target.matches("[role=button]")) return;
  event.preventDefault();
  // Space would go on to pause the game.
  event.stopPropagation();
  event.target.dispatchEvent(new PointerEvent("click", { bubbles: true, shiftKey: event.shiftKey }));
}

/** Keeps a window's redraws from taking away unsaved text or the focus. */
export class RedrawGuard {
  readonly #sheet: Guarded;
  #isStale = false;
  #restoreFocus: () => void = () => undefined;

  constructor(sheet: Guarded) {
    this.#sheet = sheet;
  }

  /** Leaves out of a redraw the parts in which the user is writing. */
  beforeRender(options: RenderOptions): void {
    if (!this.#sheet.rendered || options.isFirstRender) return;
    const { element } = this.#sheet;
    const focused = element.ownerDocument.activeElement;
    const busy = [...element.querySelectorAll("prose-mirror[open], prose-mirror.active")];
    if (focused && element.contains(focused) && isTyped(focused) && isEdited(focused)) busy.push(focused);
    const skipped = busy.map((control) =>
      control.closest("[data-application-part]")?.getAttribute("data-application-part"),
    );
    options.parts = options.parts?.filter((part) => !skipped.includes(part));
    this.#isStale = skipped.length > 0;
    this.#restoreFocus = rememberFocus(element);
  }

  afterRender({ isFirstRender }: RenderOptions): void {
    this.#restoreFocus();
    if (!isFirstRender) return;
    this.#sheet.element.addEventListener("keydown", pressByKeyboard);
    // Later than the click that took the focus, which would otherwise land on a part that is being replaced.
    this.#sheet.element.addEventListener("focusout", () =>
      setTimeout(() => void (this.#isStale && this.#sheet.render()), 300),
    );
  }
}
