import { type Data, dataOf, textOf } from "../../shared/objects.ts";
import { setDragData } from "../apps/text-editor.ts";
import { all, type Child, h, icon, valueOf } from "../core/dom.ts";
import { language, t } from "../core/i18n.ts";
import type { Document } from "../documents/document.ts";

/** A searchable list of documents or index entries in their folders. It remembers its search and its open folders. */
export class Tree {
  readonly #open = new Set<string>();
  readonly #list = h("ol.directory-list");
  readonly search = h("input", {
    type: "search",
    "aria-label": t("Search"),
    placeholder: t("Search"),
    input: (event) => this.#filter(valueOf(event)),
  }) as HTMLInputElement;

  constructor(
    readonly documentName: string,
    readonly onOpen: (uuid: string) => unknown,
  ) {}

  draw(entries: (Document | Data)[], folders: Document[]): HTMLElement {
    const byName = (a: Document | Data, b: Document | Data): number =>
      textOf(a.name).localeCompare(textOf(b.name), language, { numeric: true });
    const parentOf = ({ folder }: Document | Data): unknown =>
      folders.find(({ id }) => id === (dataOf(folder).id ?? folder))?.id;
    const level = (id?: string): Child => [
      folders
        .filter((folder) => parentOf(folder) === id)
        .sort(byName)
        .map((folder) => this.#folder(folder, level(folder.id))),
      entries
        .filter((entry) => parentOf(entry) === id)
        .sort(byName)
        .map((entry) => this.#entry(entry)),
    ];
    this.#list.replaceChildren(...h("ol", {}, level()).children);
    this.#filter(this.search.value);
    return this.#list;
  }

  #folder({ id, name }: Document, children: Child): HTMLElement {
    const click = (): unknown => this.#open.delete(id) || this.#open.add(id);
    return h(
      "li.directory-item.folder",
      { "data-folder-id": id },
      h("details", {}, h("summary", { click }, icon("folder"), name), h("ol.subdirectory", {}, children)),
    );
  }

  #entry(entry: Document | Data): HTMLElement {
    const [uuid, src] = [textOf(entry.uuid), textOf(entry.img ?? dataOf(entry).thumb)];
    const dragstart = (event: Event): void => setDragData(event, { type: this.documentName, uuid });
    return h(
      "li.directory-item.entry.document",
      { "data-entry-id": textOf(entry._id), draggable: "true", dragstart },
      src && h("img.thumbnail", { src, alt: "", loading: "lazy", draggable: "false" }),
      h("a.entry-name", { role: "button", tabindex: 0, click: () => this.onOpen(uuid) }, textOf(entry.name)),
    );
  }

  #filter(text: string): void {
    const wanted = text.trim().toLowerCase();
    for (const entry of all(this.#list, ".entry")) entry.hidden = !entry.textContent.toLowerCase().includes(wanted);
    for (const folder of all(this.#list, ".folder")) {
      folder.hidden = !folder.querySelector(".entry:not([hidden])");
      folder.firstElementChild?.toggleAttribute("open", wanted !== "" || this.#open.has(folder.dataset.folderId ?? ""));
    }
  }
}
