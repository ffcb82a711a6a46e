import { type Data, dataOf, getProperty, textOf } from "../../shared/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { canvas, CONFIG, game, isV14 } from "../core/state.ts";
import { later } from "../core/strict.ts";
import { clamp } from "../core/utils.ts";
import { type Schema } from "../data/containers.ts";
import { EmbeddedDataField, type ModelContext } from "../data/model.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { EmbeddedCollectionField, filed, image, name, typed } from "./document-fields.ts";
import { Document } from "./document.ts";
import { getDocumentClass } from "./registry.ts";
import type { TokenDocument } from "./token.ts";
import { PERSON, PrototypeToken } from "./token-data.ts";
import type { User } from "./user.ts";
import { type ActiveEffect, statusOf } from "./active-effect.ts";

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
