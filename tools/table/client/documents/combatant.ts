import { dataOf } from "../../shared/objects.ts";
import { CONFIG, game } from "../core/state.ts";
import type { Schema } from "../data/containers.ts";
import { Roll } from "../dice/roll.ts";
import type { Actor } from "./actor.ts";
import type { Operation } from "./backend.ts";
import { flag, image, link, number, text, typed, unchecked } from "./document-fields.ts";
import { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import { PERSON } from "./token-data.ts";
import type { User } from "./user.ts";
import type { Combat } from "./combat.ts";

export class Combatant extends Document {
  static override documentName = "Combatant";
  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    const id = (type: string) => link(type, { idOnly: true });
    return {
      ...super.defineSchema(),
      ...typed("Combatant", "base"),
      actorId: id("Actor"),
      tokenId: id("Token"),
      sceneId: id("Scene"),
      name: text(),
      img: image(),
      initiative: number(null),
      hidden: flag(),
      defeated: flag(),
      ...unchecked("group"),
    };
  }

  /** Keeps the turn with the same combatant when the order changes (types: Combatant's `combatTurn` option). */
  private static async keepingTurn(operation: Operation, writing: () => Promise<Document[]>): Promise<Document[]> {
    const combat = operation.parent as Combat;
    const current = combat.combatant;
    const documents = await writing();
    const kept = current && combat.turns.includes(current) ? combat.turns.indexOf(current) : null;
    const turn = operation.combatTurn ?? (operation.turnEvents === false ? null : kept);
    if (turn !== null && game.combats.has(combat.id)) await combat.update({ turn }, { turnEvents: false });
    return documents;
  }

  static override createDocuments(data: unknown[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.keepingTurn(operation, () => super.createDocuments(data, operation));
  }

  static override updateDocuments(updates: unknown[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.keepingTurn(operation, () => super.updateDocuments(updates, operation));
  }

  static override deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.keepingTurn(operation, () => super.deleteDocuments(ids, operation));
  }

  get combat(): Combat | null {
    return this.parent;
  }
  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId ?? this.parent?.scene?.id)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  get players(): User[] {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }
  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }
  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "?";
    this.img ??= this.token?.texture.src ?? this.actor?.img ?? PERSON;
  }

  protected _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? game.system.initiative);
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula(), dataOf(this.actor?.getRollData()));
  }

  async rollInitiative(formula?: string): Promise<unknown> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
