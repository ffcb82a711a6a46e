import { type Data, dataOf, deepClone, listOf, messageOf, remove, textOf } from "../../shared/objects.ts";
import { Collection } from "../core/collection.ts";
import { game } from "../core/state.ts";
import { report } from "../core/strict.ts";
import { plainOf } from "../data/fields.ts";
import type { ModelContext } from "../data/model.ts";
import type { Document } from "./document.ts";
import { getDocumentClass, subtypesOf } from "./registry.ts";

export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  readonly #invalid = new Map<string, T>();

  constructor(readonly documentName: string) {
    super();
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }
  get invalidDocumentIds(): Set<string> {
    return new Set(this.#invalid.keys());
  }
  getInvalid(id: string): T | undefined {
    return this.#invalid.get(id);
  }

  override delete(id: string): boolean {
    return super.delete(id) || this.#invalid.delete(id);
  }

  /** Takes in stored data. An invalid document stays out of the collection, as in Foundry. */
  _load(source: Data, context: ModelContext = {}): T {
    const document = new this.documentClass(source, { strict: false, ...context }) as T;
    try {
      document.validate();
      this.#invalid.delete(document.id);
      this.set(document.id, document);
    } catch (error) {
      this.#invalid.set(document.id, document);
      report(new Error(`${document.uuid} is invalid: ${messageOf(error)}`));
    }
    return document;
  }

  get documentsByType(): Record<string, T[]> {
    return Object.fromEntries(
      subtypesOf(this.documentName).map((type) => [type, this.filter((each) => each.type === type)]),
    );
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}

export class EmbeddedCollection<T extends Document = Document> extends DocumentCollection<T> {
  /** Brings the documents in line with their parent's source, keeping the identity of those that stay. */
  _follow(sources: unknown, parent: Document): this {
    const before = new Map(this.entries());
    const invalid = this.invalidDocumentIds;
    this.clear();
    for (const source of listOf(sources)) {
      const id = textOf(source._id);
      const known = before.get(id);
      if (known) {
        known._source = source;
        this.set(id, known);
        known.reset();
      } else if (!invalid.has(id)) this._load(source, { parent, shared: true });
    }
    return this;
  }
}

export type ClearOptions = Partial<Record<"clearFolder" | "clearSort" | "clearOwnership" | "keepId", boolean>>;

export function portable(data: Data, options: ClearOptions): Data {
  const { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = options;
  const cleared = { folder: clearFolder, sort: clearSort, ownership: clearOwnership, _id: !keepId };
  for (const [key, clear] of Object.entries(cleared)) if (clear) remove(data, key);
  return data;
}

export class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  fromCompendium(document: Document | Data, options: ClearOptions = {}): Data {
    const data = portable(deepClone(dataOf(plainOf(document))), options);
    if (document.pack && data._stats) dataOf(data._stats).compendiumSource = document.uuid;
    return data;
  }

  async importFromCompendium(
    pack: { collection: string },
    id: string,
    changes: Data = {},
    options: ClearOptions = {},
  ): Promise<unknown> {
    const document = await game.packs.get(pack.collection)?.getDocument(id);
    if (!document) throw new Error(`${pack.collection} holds no document ${id}.`);
    return this.documentClass.create(
      { ...this.fromCompendium(document, { clearFolder: true, ...options }), ...changes },
      { ...options },
    );
  }
}
