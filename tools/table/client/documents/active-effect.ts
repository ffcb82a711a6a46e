import { type Data, dataOf, deepClone, getProperty, isList } from "../../shared/objects.ts";
import type { StatusEffect } from "../config.ts";
import { CONFIG, game, isV14 } from "../core/state.ts";
import { deprecated, later, violation } from "../core/strict.ts";
import { ArrayField, type Schema, SetField } from "../data/containers.ts";
import {
  ColorField,
  DocumentUUIDField,
  HTMLField,
  IntegerSortField,
  ObjectField,
  StringField,
} from "../data/fields.ts";
import { type ModelContext, TypeDataModel } from "../data/model.ts";
import { flag, image, loose, name, number, typed } from "./document-fields.ts";
import { Document } from "./document.ts";
import { configOf } from "./registry.ts";

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    return { changes: new ArrayField(new ObjectField()) };
  }
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: Data;
  declare showIcon?: number;

  static override defineSchema(): Schema {
    const byVersion: Schema = isV14()
      ? {
          origin: new DocumentUUIDField(),
          showIcon: number(1),
          start: new ObjectField({ nullable: true, initial: null }),
        }
      : {
          origin: new StringField({ nullable: true, blank: false, initial: null }),
          changes: new ArrayField(new ObjectField()),
        };
    return {
      ...super.defineSchema(),
      ...typed("ActiveEffect", "base"),
      ...byVersion,
      name: name(),
      img: image(),
      disabled: flag(),
      duration: loose(),
      description: new HTMLField(),
      tint: new ColorField({ nullable: false, initial: "#ffffff" }),
      transfer: flag(true),
      statuses: new SetField(name()),
      sort: new IntegerSortField(),
    };
  }

  static override migrateData(source: Data): Data {
    if (isV14() && isList(source.changes) && !source.changes.length) delete source.changes;
    return super.migrateData(source);
  }

  static fromStatusEffect(statusId: string, context: ModelContext = {}): Promise<Document> {
    return later(() => {
      const { id, hud: _hud, order: _order, ...data } = deepClone(statusOf(statusId));
      const statuses = [...new Set([id, ...(data.statuses ?? [])])];
      return new this.implementation({ ...data, name: game.i18n.localize(data.name), statuses }, context);
    });
  }

  override prepareBaseData(): void {
    const changes = this._source.changes ?? getProperty(this._source, "system.changes");
    if (isList(changes) && changes.length) violation("Core's effect changes are not provided.");
    const model = configOf("ActiveEffect").dataModels[this.type];
    if (isV14() && model && !model.schema.has("changes")) violation(`V14 needs a "changes" field in ${model.name}.`);
  }

  get isSuppressed(): boolean {
    return Boolean(dataOf(this.system).isSuppressed);
  }
  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }
  get target(): Document | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  /** V14 no longer counts a status as making an effect temporary. */
  get isTemporary(): boolean {
    return (
      ["seconds", "rounds", "turns", "value"].some((key) => this.duration[key]) || (!isV14() && this.statuses.size > 0)
    );
  }
}

export function statusOf(id: string): StatusEffect {
  const status = CONFIG.statusEffects.find((each) => each.id === id);
  if (!status) throw new Error(`Invalid status ID "${id}"`);
  if ("label" in status || "icon" in status) deprecated("A status effect's label or icon", "name and img");
  return status;
}
