import { ADVENTURE_CONTENT, WORLD_COLLECTIONS } from "../../shared/documents.ts";
import { type Data, dataOf, deepClone, listOf, textOf } from "../../shared/objects.ts";
import { LEVELS } from "../../shared/permissions.ts";
import { Hooks } from "../core/hooks.ts";
import { canvas, game, ui } from "../core/state.ts";
import { ArrayField, type Schema, SetField } from "../data/containers.ts";
import { ColorField, HTMLField, IntegerSortField, JSONField, ObjectField } from "../data/fields.ts";
import { ChatMessage } from "./chat-message.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { author, EmbeddedCollectionField, filed, flag, image, link, loose, name, number } from "./document-fields.ts";
import { ownership, text, typed, unchecked } from "./document-fields.ts";
import { Document } from "./document.ts";
import { getDocumentClass } from "./registry.ts";
import type { User } from "./user.ts";

export class Setting extends Document {
  static override documentName = "Setting";
  declare key: string;
  declare value: unknown;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      key: name(),
      value: new JSONField({ nullable: true, initial: null }),
      user: link("User", { idOnly: true }),
    };
  }

  override _onCreate(_data: Data, options: Data, userId: string): void {
    game.settings._onStored(this, options, userId);
  }
  override _onUpdate(_changes: Data, options: Data, userId: string): void {
    game.settings._onStored(this, options, userId);
  }
}

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: name(),
      type: name(),
      description: new HTMLField(),
      folder: link("Folder"),
      sorting: text("a"),
      sort: new IntegerSortField(),
      color: new ColorField(),
    };
  }

  get contents(): unknown[] {
    if (this.pack) return game.packs.get(this.pack)?.index.filter((entry) => entry.folder === this.id) ?? [];
    return game.collections.get(this.type)?.filter((document) => document.folder === this) ?? [];
  }

  get ancestors(): Document[] {
    return this.folder instanceof Folder ? [this.folder, ...this.folder.ancestors] : [];
  }

  getSubfolders(recursive = false): Folder[] {
    const folders = (game.packs.get(this.pack)?.folders ?? game.folders).contents as Folder[];
    return folders.filter((each) => (recursive ? each.ancestors.includes(this) : each.folder === this));
  }
}

export class Macro extends Document {
  static override documentName = "Macro";
  declare command: string;
  declare author: User | null;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: name(),
      type: text("chat"),
      author: author(),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
      ...filed(),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }
  get canExecute(): boolean {
    return this.visible;
  }

  execute(scope: Data = {}): unknown {
    if (!this.canExecute)
      return ui.notifications.warn(`You do not have permission to execute the macro "${this.name}".`);
    if (this.type === "chat") return ui.chat.processMessage(this.command);
    const speaker = ChatMessage.getSpeaker();
    const token = canvas.tokens.get(speaker.token ?? "") ?? null;
    const values = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    const AsyncFunction = (async () => Promise.resolve()).constructor as FunctionConstructor;
    return Reflect.apply(new AsyncFunction(...Object.keys(values), `{${this.command}\n}`), this, Object.values(values));
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  declare text: { content?: string };
  declare src?: string | null;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: name(),
      ...typed("JournalEntryPage", "text"),
      title: loose({ show: true, level: 1 }),
      text: loose({ format: 1 }),
      sort: new IntegerSortField(),
      ownership: ownership(LEVELS.INHERIT),
      ...unchecked("image video src category"),
    };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: name(),
      pages: new EmbeddedCollectionField("JournalEntryPage"),
      ...filed(),
      ...unchecked("categories"),
    };
  }
}

export class TableResult extends Document {
  static override documentName = "TableResult";
  declare description: string;
  declare range: number[];

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      type: text("text"),
      name: text(),
      img: image(),
      description: new HTMLField(),
      weight: number(1),
      range: new ArrayField(number(0)),
      drawn: flag(),
      ...unchecked("documentUuid"),
    };
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";
  declare description: string;
  declare formula: string;
  declare results: EmbeddedCollection<TableResult>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: name(),
      img: image("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      results: new EmbeddedCollectionField("TableResult"),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
      ...filed(),
    };
  }
}

export class Adventure extends Document {
  static override documentName = "Adventure";
  declare description: string;

  static override defineSchema(): Schema {
    const fields = [...ADVENTURE_CONTENT.map((type) => WORLD_COLLECTIONS[type] ?? ""), "cards", "playlists"];
    const content = Object.fromEntries(fields.map((field) => [field, new SetField(new ObjectField())]));
    return {
      ...super.defineSchema(),
      name: name(),
      img: image(),
      caption: new HTMLField(),
      description: new HTMLField(),
      ...content,
      folder: link("Folder"),
      sort: new IntegerSortField(),
    };
  }

  /** Keeps ids, and overwrites the documents that already have them. */
  async import(options: Data = {}): Promise<Data> {
    const [toCreate, toUpdate]: [Record<string, Data[]>, Record<string, Data[]>] = [{}, {}];
    for (const type of ADVENTURE_CONTENT) {
      for (const data of deepClone(listOf(this._source[WORLD_COLLECTIONS[type] ?? ""]))) {
        ((game.collections.get(type)?.has(textOf(data._id)) ? toUpdate : toCreate)[type] ??= []).push(data);
      }
    }
    const [created, updated]: [Data, Data] = [{}, {}];
    if (!Hooks.call("preImportAdventure", this, options, toCreate, toUpdate)) return { created, updated };
    for (const [type, data] of Object.entries(toCreate))
      created[type] = await getDocumentClass(type).createDocuments(data, { keepId: true });
    for (const [type, data] of Object.entries(toUpdate)) {
      updated[type] = await getDocumentClass(type).updateDocuments(data, {
        diff: false,
        recursive: false,
        noHook: true,
      });
    }
    await game.settings.set("core", "adventureImports", {
      ...dataOf(game.settings.get("core", "adventureImports")),
      [this.uuid]: true,
    });
    Hooks.callAll("importAdventure", this, options, created, updated);
    return { created, updated };
  }
}
