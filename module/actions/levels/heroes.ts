import { LevelledData } from "../../data/levels/levelled";
import { roundKey } from "../../rules/core/round";
import type { Hero } from "../../rules/levels/hero";
import { combatantOf, modelFor, participant } from "../participants";

export function levelledOf(ref: string): LevelledData {
  return modelFor(participant(ref).actor, LevelledData);
}

/** 0 outside a started combat. */
export function roundNumberOf(actor: Actor): number {
  return combatantOf(actor)?.parent.round ?? 0;
}

/** @param declaredIn The round in which the action began. It still counts there if it is answered in the next. */
export function heroOf(ref: string, declaredIn?: number): Hero {
  const data = levelledOf(ref);
  const { id, round = 0 } = combatantOf(data.parent)?.parent ?? {};
  const number = declaredIn && declaredIn === round - 1 ? declaredIn : round;
  return data.snapshot(id && number ? roundKey(id, number) : null);
}

/** As it declares for the round: before the combat starts, that is the first. */
export function plannerOf(ref: string): Hero {
  const data = levelledOf(ref);
  const { id, round = 0 } = combatantOf(data.parent)?.parent ?? {};
  return data.snapshot(id ? roundKey(id, Math.max(1, round)) : null);
}
