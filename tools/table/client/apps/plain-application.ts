import { type Child, fill } from "../core/dom.ts";
import { ApplicationV2 } from "./application.ts";

export function replaceContent(content: HTMLElement, result: unknown): void {
  content.replaceChildren();
  fill(content, {}, [result as Child]);
}

/** The base of the table's own windows, whose `_renderHTML` returns elements. */
export class PlainApplication extends ApplicationV2 {
  override _replaceHTML(result: unknown, content: HTMLElement): void {
    replaceContent(content, result);
  }
}
