import { type Data, dataOf, deepClone, getProperty, isList, textOf } from "../../shared/objects.ts";
import type { StatusEffect } from "../config.ts";
import { Hooks } from "../core/hooks.ts";
import { canvas, CONFIG, game, isV14 } from "../core/state.ts";
import { deprecated, later, violation } from "../core/strict.ts";
import { clamp } from "../core/utils.ts";
import { ArrayField, type Schema, SetField } from "../data/containers.ts";
import {
  ColorField,
  DocumentUUIDField,
  HTMLField,
  IntegerSortField,
  ObjectField,
  StringField,
} from "../data/fields.ts";
import { EmbeddedDataField, type ModelContext, TypeDataModel } from "../data/model.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { EmbeddedCollectionField, filed, flag, image, loose, name, number, typed } from "./document-fields.ts";
import { Document } from "./document.ts";
import { configOf, getDocumentClass } from "./registry.ts";
import { PERSON, PrototypeToken, type TokenDocument } from "./token.ts";
import type { User } from "./world-documents.ts";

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
    return this.parent instanceof Item && this.transfer ? this.parent.parent : this.parent;
  }

  /** V14 no longer counts a status as making an effect temporary. */
  get isTemporary(): boolean {
    return (
      ["seconds", "rounds", "turns", "value"].some((key) => this.duration[key]) || (!isV14() && this.statuses.size > 0)
    );
  }
}

function statusOf(id: string): StatusEffect {
  const status = CONFIG.statusEffects.find((each) => each.id === id);
  if (!status) throw new Error(`Invalid status ID "${id}"`);
  if ("label" in status || "icon" in status) deprecated("A status effect's label or icon", "name and img");
  return status;
}

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare effects: EmbeddedCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    const initial = (data: Data): unknown => (this.implementation as typeof Item).getDefaultArtwork(data).img;
    return {
      ...super.defineSchema(),
      name: name(),
      ...typed("Item"),
      img: image(initial),
      effects: new EmbeddedCollectionField("ActiveEffect"),
      ...filed(),
    };
  }

  static getDefaultArtwork(_data: Data): Data {
    return { img: this.DEFAULT_ICON };
  }
  get actor(): Actor | null {
    return this.parent instanceof Actor ? this.parent : null;
  }
  get isOwned(): boolean {
    return this.isEmbedded;
  }
  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }
  getRollData(): unknown {
    return this.system;
  }
}

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = PERSON;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare prototypeToken: PrototypeToken;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override defineSchema(): Schema {
    const initial = (data: Data): unknown => (this.implementation as typeof Actor).getDefaultArtwork(data).img;
    return {
      ...super.defineSchema(),
      name: name(),
      ...typed("Actor"),
      img: image(initial),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
      ...filed(),
    };
  }

  static getDefaultArtwork(_data: Data): Data {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    Object.assign(this, { statuses: new Set(), overrides: {} });
  }

  /** V14 empties `statuses` here, so an override that skips `super` keeps stale ones. */
  override prepareBaseData(): void {
    if (isV14()) this.statuses.clear();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects();
  }

  applyActiveEffects(): void {
    if (!isV14()) this.statuses.clear();
    for (const effect of this.appliedEffects) for (const status of effect.statuses) this.statuses.add(status);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    // Unless a system turns the legacy way off, V13 is not promised to look at the effects of items.
    if (!CONFIG.ActiveEffect.legacyTransferral) for (const item of this.items) yield* item.transferredEffects;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }
  get itemTypes(): Record<string, Item[]> {
    return this.items.documentsByType;
  }
  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }
  get isToken(): boolean {
    return this.parent !== null;
  }
  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }
  getRollData(): unknown {
    return this.system;
  }

  getDependentTokens({ linked = false, scenes }: { linked?: boolean; scenes?: unknown } = {}): TokenDocument[] {
    const wanted = scenes ? [scenes].flat() : undefined;
    const tokens = this.token
      ? [this.token]
      : this.pack
        ? []
        : game.scenes.contents.flatMap((scene) =>
            scene.tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked)),
          );
    return tokens.filter((token) => !wanted || wanted.some((scene) => scene === token.parent));
  }

  /** Only on the scene that this page is viewing. */
  getActiveTokens(linked = false, document = false): unknown[] {
    const tokens = canvas.scene ? this.getDependentTokens({ linked, scenes: canvas.scene }) : [];
    return document ? tokens : tokens.flatMap((token) => token.object ?? []);
  }

  override _refreshDependents(): void {
    if (!this.isToken) for (const token of this.getDependentTokens()) token._followBaseActor();
  }

  getTokenDocument(data: Data = {}, context: ModelContext = {}): Promise<Document> {
    return later(() => {
      const {
        randomImg: _random,
        appendNumber,
        prependAdjective: _adjective,
        ...prototype
      } = this.prototypeToken.toObject();
      const count = canvas.scene?.tokens.filter((token) => token.actorId === this.id).length ?? 0;
      const label = `${textOf(prototype.name) || this.name}${appendNumber && !prototype.actorLink ? ` (${count + 1})` : ""}`;
      const token = new (getDocumentClass("Token"))({ ...prototype, name: label, actorId: this.id }, context);
      token.updateSource(data);
      return token;
    });
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const { _id } = statusOf(statusId);
    const existing = this.effects.filter((effect) =>
      _id ? effect.id === _id : effect.statuses.size === 1 && effect.statuses.has(statusId),
    );
    if (existing.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map(({ id }) => id),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    const model = getDocumentClass("ActiveEffect") as typeof ActiveEffect;
    const effect = await model.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return model.create(effect, { parent: this, keepId: true });
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const current = getProperty(this.system, attribute);
    const next = value + (isDelta ? Number(isBar ? dataOf(current).value : current) : 0);
    const updates = isBar
      ? { [`system.${attribute}.value`]: clamp(next, 0, Number(dataOf(current).max)) }
      : { [`system.${attribute}`]: next };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const token = this.prototypeToken;
    this.updateSource({
      prototypeToken: {
        name: token.name || this.name,
        texture: { src: token.texture.src === PERSON ? this.img : token.texture.src },
      },
    });
    return undefined;
  }
}
