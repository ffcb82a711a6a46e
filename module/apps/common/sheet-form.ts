/** How every sheet saves: only what was edited, so that a sheet never writes back a value that has since changed. */
import type { RenderOptions } from "../../foundry/apps";
import { findDocument, write, type AnyDocument } from "../../foundry/documents";
import { attempt, reportError } from "../../foundry/notify";
import {
  editedText,
  isControl,
  isEdited,
  isElement,
  isTyped,
  markSaved,
  nearestData,
  readControl,
  rememberFocus,
  revert,
  type Control,
} from "./controls";

interface Sheet {
  readonly element: HTMLElement;
  readonly rendered: boolean;
  readonly document: AnyDocument;
  render(options?: RenderOptions): Promise<unknown>;
}

/** Undefined, with the old value shown again, if what was typed is refused. */
function take(control: Control, document: AnyDocument, path: string): [string, unknown] | undefined {
  try {
    const value = readControl(control, document, path);
    markSaved(control);
    return [path, value];
  } catch (error) {
    revert(control);
    reportError(error);
    return undefined;
  }
}

/** Foundry disables the buttons of a sheet that is read-only, so what must work there is a link in a button's role. */
function pressByKeyboard(event: KeyboardEvent): void {
  if (![" ", "Enter"].includes(event.key) || !isElement(event.target) || !event.target.matches("[role=button]")) return;
  event.preventDefault();
  event.target.dispatchEvent(new PointerEvent("click", { bubbles: true, shiftKey: event.shiftKey }));
}

export class SheetForm {
  readonly #sheet: Sheet;
  #isStale = false;
  #restoreFocus: () => void = () => undefined;

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
  }

  /** The update for the sheet's own document. */
  edits(form: HTMLElement): object {
    const { document } = this.#sheet;
    const controls = [...form.querySelectorAll("[name]")]
      .filter(isControl)
      .filter((control) => !control.closest("prose-mirror") && !("own" in control.dataset));
    const typed = controls
      .filter(isEdited)
      .flatMap((control) => [take(control, document, control.name)].filter((entry) => entry !== undefined));
    const written = [...form.querySelectorAll("prose-mirror[name]")].flatMap((editor) => editedText(editor, document));
    return foundry.utils.expandObject(Object.fromEntries([...typed, ...written]));
  }

  /** Saves a control marked `data-field`, which belongs to the document of the nearest `data-uuid`. True if it was one. */
  saveEmbedded({ target }: Event): boolean {
    if (!isControl(target) || !target.dataset.field) return false;
    const document = findDocument(nearestData(target, "uuid"));
    const entry = document && take(target, document, target.dataset.field);
    if (entry) void attempt(() => write(document, Object.fromEntries([entry])));
    return true;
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
