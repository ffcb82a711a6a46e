/** CONDITION-11, after the hit: bleeding each round, and binding. */
import { RuleError } from "../core/errors";
import { nameOf, phrase } from "../core/phrase";
import type { Resolution } from "../core/questions";
import type { Transcript } from "../core/transcript";
import type { Span } from "./attack-plan";
import { alterEffect, removeEffect } from "./effects";
import { ARM_REACH, draft, effectOf, type Effect, type Fighter } from "./fighter";
import { bleedingDice, wound } from "./harm";
import { spend } from "./turn";

export const BANDAGES_SLUG = "bandages";

export function bleedingWounds(fighter: Fighter): Effect[] {
  return fighter.effects.filter(({ status }) => status === "bleeding");
}

/** Turns of binding, and bandages, that the wound still needs. */
export function bindingLeft({ rank, progress }: Effect): number {
  return Math.max(1, Math.min(rank, 3) - progress);
}

export function* bleed(fighter: Fighter, log: Transcript): Resolution {
  const actor = nameOf(fighter);
  for (const effect of bleedingWounds(fighter)) {
    if (effectOf(fighter, "dead")) return;
    const label = phrase("Roll.By", { actor, roll: phrase("Status.bleeding.Name") });
    const { total } = yield* log.dice(`bleed:${effect.uuid}`, {
      actor: fighter.uuid,
      label,
      ...bleedingDice(effect.rank),
    });
    const what = [phrase("Bleeding.Loses", { count: total }), ...wound(fighter, total, log)];
    log.note(phrase("Card.About", { actor, what }), { actor: fighter.uuid, prominent: true });
  }
}

export interface Supply {
  uuid: string;
  name: string;
  quantity: number;
}

export interface BindInput {
  binder: Fighter;
  patient: Fighter;
  /** The wound's effect; empty for the one that is furthest bound, or else the worst. */
  wound: string;
  /** Null when a substitute, such as a torn shirt, is used. */
  bandages: Supply | null;
  span: Span | null;
}

/** In combat each call is one turn's work and one bandage; outside it the wound is bound at once. */
export function resolveBind({ bandages, span, ...input }: BindInput, log: Transcript): undefined {
  const binder = draft(input.binder);
  const patient = input.patient.uuid === binder.uuid ? binder : draft(input.patient);
  const wounds = bleedingWounds(patient).sort((a, b) => b.progress - a.progress || b.rank - a.rank);
  const effect = input.wound ? wounds.find(({ uuid }) => uuid === input.wound) : wounds[0];
  if (!effect) throw new RuleError("Error.NotBleeding", { actor: nameOf(patient) });
  const left = bindingLeft(effect);
  const turns = binder.round ? 1 : left;
  if (bandages && bandages.quantity < turns)
    throw new RuleError("Error.TooFewBandages", { needed: turns, held: bandages.quantity });

  log.introduce(phrase("Deed.bind"), binder, ...(patient === binder ? [] : [patient]));
  spend(binder, { name: "bind", cost: "complex" }, log);
  if (span && span.distance > ARM_REACH) {
    log.warn("CONDITION-11", phrase("Warning.OutOfReach", { distance: Math.ceil(span.distance), reach: ARM_REACH }));
  }
  if (bandages) {
    const label = phrase("Change.Quantity", { item: bandages.name });
    log.change({ op: "add", uuid: bandages.uuid, path: "system.quantity", amount: -turns, min: 0, exact: true, label });
  } else log.note(phrase("Bleeding.Substitute"));

  if (turns < left) {
    alterEffect(patient, effect, { progress: effect.progress + turns }, log);
    log.conclude("neutral", phrase("Bleeding.TurnsLeft", { count: left - turns }));
  } else {
    removeEffect(patient, effect, log);
    log.conclude("success", phrase("Bleeding.Bound"));
  }
}
