import { cleanHTML, h, iconButton, parse } from "../core/dom.ts";
import { t } from "../core/i18n.ts";
import { CONFIG } from "../core/state.ts";

/** `<prose-mirror>` as a form sees it: a name, a value, and a change event on saving. The editor is the browser's own. */
class RichText extends HTMLElement {
  static formAssociated = true;
  #value: string | undefined;
  #enriched: string | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  get value(): string {
    const editing = this.querySelector("[contenteditable]");
    return editing ? cleanHTML(editing.innerHTML) : (this.#value ?? this.getAttribute("value") ?? "");
  }

  connectedCallback(): void {
    this.#enriched ??= this.innerHTML;
    this.classList.add("editor", "prosemirror");
    this.#show(!this.hasAttribute("toggled") && !this.disabled);
  }

  #show(active: boolean): void {
    this.#value = this.value;
    this.classList.toggle("active", active);
    this.classList.toggle("inactive", !active);
    const source = parse(cleanHTML(this.#value));
    if (!active) {
      const toggle = iconButton("pen-to-square", t("Edit"), { class: "toggle", click: () => this.#edit() });
      this.replaceChildren(h("div.editor-content", {}, this.#enriched ? parse(this.#enriched) : source), toggle);
      return;
    }
    const attributes = {
      contenteditable: "true",
      role: "textbox",
      "aria-multiline": "true",
      "aria-label": this.ariaLabel ?? t("Text"),
    };
    const save = iconButton("floppy-disk", t("Save"), { class: "save", click: () => this.#save() });
    this.replaceChildren(
      h("div.editor-menu", {}, save),
      h("div.editor-container", {}, h("div.editor-content.ProseMirror", attributes, source)),
    );
  }

  #edit(): void {
    this.#show(true);
    this.querySelector<HTMLElement>("[contenteditable]")?.focus();
  }

  #save(): void {
    if (this.value !== this.#value) this.#enriched = "";
    this.#show(!this.hasAttribute("toggled"));
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

export function defineElements(): void {
  customElements.define("prose-mirror", RichText);
  customElements.define("enriched-content", EnrichedContent);
}
