/** How every sheet saves: only what was edited, so that a sheet never writes back a value that has since changed. */
import { findDocument, write, type AnyDocument } from "../../foundry/documents";
import { attempt, reportError } from "../../foundry/notify";
import { editedText, isControl, isEdited, markSaved, nearestData, readControl, revert, type Control } from "./controls";
import { RedrawGuard, type Guarded } from "./redraw-guard";

interface Sheet extends Guarded {
  readonly document: AnyDocument;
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

export class SheetForm extends RedrawGuard {
  readonly #sheet: Sheet;

  constructor(sheet: Sheet) {
    super(sheet);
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
    // Foundry's file picker hands over its choice as the picture's `src`.
    const portrait = form.querySelector<HTMLElement>("img[data-edit=img]");
    const img = portrait?.getAttribute("src");
    if (img && img !== portrait?.dataset.drawn) written.push(["img", img]);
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
}
