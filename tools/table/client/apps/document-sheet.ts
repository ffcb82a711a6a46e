import { type Data, dataOf, expandObject, getProperty, messageOf, textOf } from "../../shared/objects.ts";
import { LEVELS } from "../../shared/permissions.ts";
import { all } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { t } from "../core/i18n.ts";
import { game, isV14 } from "../core/state.ts";
import { mergeObject, performIntegerSort } from "../core/utils.ts";
import type { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import { configOf, getDocumentClass } from "../documents/registry.ts";
import { ApplicationV2 } from "./application.ts";
import type { Options, RenderOptions } from "./options.ts";
import { FilePicker } from "./dialog.ts";
import { DragDrop } from "./drag-drop.ts";
import type { FormDataExtended } from "./form-data.ts";
import { getDragEventData, setDragData } from "./text-editor.ts";

/** Types: client/applications/api/document-sheet.d.mts. */
export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: LEVELS.LIMITED,
    editPermission: LEVELS.OWNER,
    actions: { editImage: this.#editImage },
    form: { handler: this.#submit, submitOnChange: false, closeOnSubmit: false },
  };

  override _initializeApplicationOptions(given: Data): Options {
    const { uuid } = given.document as Document;
    return {
      ...super._initializeApplicationOptions(given),
      uniqueId: `${this.constructor.name}-${uuid.replaceAll(".", "-")}`,
    };
  }

  get document(): Document {
    return this.options.document as Document;
  }
  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, Number(this.options.viewPermission));
  }
  get isEditable(): boolean {
    return (
      !game.packs.get(this.document.pack)?.locked &&
      this.document.testUserPermission(game.user, Number(this.options.editPermission))
    );
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const label = configOf(documentName).typeLabels[type];
    return label ? `${game.i18n.localize(label)}: ${name}` : name;
  }

  override _canRender(): undefined {
    if (!this.isVisible) throw new Error(t("You have no permission to see this."));
    return undefined;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (dataOf(options.renderData).name) options.window = { ...dataOf(options.window), title: this.title };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
  }

  override _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
    return Promise.resolve();
  }

  override _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
    return Promise.resolve();
  }

  override _onClose(): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  /** Buttons are disabled too, whatever they do. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of all(
      this.window.content ?? this.element,
      "input, select, textarea, button, fieldset, prose-mirror",
    ))
      control.toggleAttribute("disabled", disabled);
  }

  static async #submit(
    this: DocumentSheetV2,
    event: Event,
    form: HTMLFormElement,
    formData: FormDataExtended,
    { updateData, ...options }: Data = {},
  ): Promise<void> {
    if (this.isEditable)
      await this._processSubmitData(
        event,
        form,
        this._prepareSubmitData(event, form, formData, dataOf(updateData)),
        options,
      );
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData: Data = {}): Data {
    const changes = mergeObject(this._processFormData(event, form, formData), updateData);
    try {
      this.document.validate({ changes });
    } catch (cause) {
      throw new Error(`${this.document.documentName} validation errors: ${messageOf(cause)}`, { cause });
    }
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options: Data = {}): Promise<void> {
    await this.document.update(changes, options);
  }

  static async #editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
    if (!(target instanceof HTMLImageElement))
      throw new Error("The editImage action is available only for IMG elements.");
    if (!this.isEditable) return;
    const callback = (path: string): void => {
      target.setAttribute("src", path);
      if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
    };
    await new FilePicker({ current: getProperty(this.document._source, target.dataset.edit ?? ""), callback }).browse();
  }
}

/** What actor sheets have in both versions, and item sheets only in V14. */
class DroppingSheet extends DocumentSheetV2 {
  _bindDragDrop(): void {
    new DragDrop({
      dragSelector: ".draggable",
      permissions: {
        dragstart: (selector) => this._canDragStart(selector),
        drop: (selector) => this._canDragDrop(selector),
      },
      callbacks: {
        dragstart: (event) => this._onDragStart(event),
        dragover: (event) => this._onDragOver(event),
        drop: (event) => this._onDrop(event),
      },
    }).bind(this.element);
  }

  _canDragStart(_selector: unknown): boolean {
    return this.isEditable;
  }
  _canDragDrop(_selector: unknown): boolean {
    return this.isEditable;
  }
  _onDragOver(_event: DragEvent): void {
    /* For subclasses. */
  }

  _onDragStart(event: DragEvent): void {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const { items, effects } = this.document.collections;
    const dragged = items?.get(itemId) ?? effects?.get(effectId);
    if (dragged && !("link" in (event.target as HTMLElement).dataset)) setDragData(event, dragged.toDragData());
  }

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = getDragEventData(event);
    if (
      !Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data) ||
      !(data.uuid ?? data.data)
    )
      return null;
    return this._onDropDocument(event, await getDocumentClass(textOf(data.type)).fromDropData(data));
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    const handler = dataOf(this)[`_onDrop${dropped.documentName}`] as
      ((event: DragEvent, dropped: Document) => Promise<unknown>) | undefined;
    return (await handler?.call(this, event, dropped)) ?? null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<unknown> {
    return effect.parent === this.document ? null : this._embed(effect);
  }

  async _embed(dropped: Document): Promise<unknown> {
    if (!this.document.isOwner) return null;
    const keepId = !this.document.getEmbeddedCollection(dropped.documentName).has(dropped.id);
    return (
      (await getDocumentClass(dropped.documentName).create(dropped.toObject(), { parent: this.document, keepId })) ??
      null
    );
  }
}

export class ActorSheetV2 extends DroppingSheet {
  get actor(): Actor {
    return this.document as Actor;
  }
  get token(): Document | null {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this._bindDragDrop();
  }

  _onDropActor(_event: DragEvent, _actor: Document): Promise<unknown> {
    return Promise.resolve(null);
  }
  _onDropFolder(_event: DragEvent, _folder: Document): Promise<unknown> {
    return Promise.resolve(null);
  }

  async _onDropItem(event: DragEvent, item: Document): Promise<unknown> {
    if (item.parent?.uuid !== this.actor.uuid) return this._embed(item);
    return (await this._onSortItem(event, item))?.length ? item : null;
  }

  _onSortItem(event: DragEvent, item: Document): Promise<Document[]> | undefined {
    const row = (event.target as HTMLElement).closest<HTMLElement>("[data-item-id]");
    const itemOf = (element: Element): Document[] =>
      this.actor.items.filter(({ id }) => id === element.getAttribute("data-item-id"));
    const [target] = row ? itemOf(row) : [];
    if (!target || target === item) return undefined;
    const changes = performIntegerSort(item, {
      target,
      siblings: [...(row?.parentElement?.children ?? [])].flatMap(itemOf),
    });
    return this.actor.updateEmbeddedDocuments(
      "Item",
      changes.map(({ target, update }) => ({ _id: target.id, ...update })),
    );
  }
}

export class ItemSheetV2 extends DroppingSheet {
  get item(): Document {
    return this.document;
  }
  get actor(): Document | null {
    return this.document.parent;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (isV14()) this._bindDragDrop();
  }
}
