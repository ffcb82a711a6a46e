import { cardsWithKey } from "../actions/card-index";
import { perform } from "../actions/perform";
import { settledRound } from "../actions/rounds";
import { CombatantData } from "../data/actor";
import { chosenMode } from "../foundry/chat";
import { modelOf } from "../foundry/models";
import { attempt } from "../foundry/notify";
import { roundKey } from "../rules/core/round";

/** A combat stepped far ahead by hand must not post a card for each round on the way. */
const MOST_ROUNDS_AT_ONCE = 10;

let boundaries: Promise<unknown> = Promise.resolve();

export class SixRealmsCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** One card for all who can be seen, and one for the GM alone for those who cannot. */
  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    if (options?.formula) return super.rollInitiative(ids, options);
    const rolling = [ids]
      .flat()
      .flatMap((id) => this.combatants.get(id) ?? [])
      .filter((each) => each.isOwner && each.actor);
    for (const isHidden of [false, true]) {
      const combatants = rolling
        .filter((each) => (each.hidden || each.token?.hidden === true) === isHidden)
        .map(({ uuid }) => uuid);
      if (combatants.length)
        await attempt(() => perform("initiative", { combatants }, { mode: isHidden ? "gm" : chosenMode() }));
    }
    return this;
  }

  /** COMBAT-2. Foundry calls it without `this`. */
  override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const [first = [], second = []] = [a, b].map((each) => [
      each.initiative ?? -Infinity,
      ...(modelOf(each.actor, CombatantData)?.tieBreakers ?? []),
    ]);
    for (let index = 0; index < Math.max(first.length, second.length); index++) {
      const [ours = 0, theirs = 0] = [first[index], second[index]];
      if (ours !== theirs) return theirs > ours ? 1 : -1;
    }
    return (a.id ?? "") > (b.id ?? "") ? 1 : -1;
  }

  /** Plays the boundaries that have passed and not been played. It depends on no event, so a GM who comes late catches up. */
  catchUp(): Promise<unknown> {
    return (boundaries = boundaries.then(() => attempt(() => this.playBoundaries())));
  }

  private async playBoundaries(): Promise<void> {
    const isOurs = (): boolean => game.user.isActiveGM && game.combats.has(this.id ?? "");
    const combat = this.uuid;
    for (let round = Math.max(settledRound(this), this.round - MOST_ROUNDS_AT_ONCE) + 1; round <= this.round; round++) {
      const key = roundKey(this.id ?? "", round);
      if (!isOurs()) return;
      if (cardsWithKey(key).some(({ parent }) => parent.author?.isGM)) continue;
      await perform("round", { combat, round }, { mode: "public", key });
    }
    const actor = this.combatant?.actor?.uuid;
    if (isOurs() && actor && this.started)
      await perform("turn", { combat, round: this.round, actor }, { mode: "public" });
  }

  protected override _onUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    if (game.user.isActiveGM && ("round" in changed || "turn" in changed)) void this.catchUp();
  }

  protected override _onDelete(options: Combat.Database.OnDeleteOperation, userId: string): void {
    super._onDelete(options, userId);
    const actors = this.combatants.contents.flatMap(({ actor }) => actor?.uuid ?? []);
    if (game.user.isActiveGM && this.started)
      void attempt(() => perform("tidy", { actors, combatOver: true }, { mode: "public" }));
  }
}
