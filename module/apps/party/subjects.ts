/** Whom a dialog for several characters starts with, and whom else it offers. */
import type { Raw } from "../../actions/definition";
import { ruleSetOf } from "../../actions/participants";
import { PartyData, visibleParties } from "../../data/party";
import { findActor } from "../../foundry/documents";
import { liveName } from "../../foundry/i18n";
import { modelOf } from "../../foundry/models";
import { readTexts } from "../../rules/core/read";
import { selectedRefs } from "../common/choices";
import type { Option } from "../common/fields";

const uuidsOf = (actors: Actor[]): string[] => actors.map(({ uuid }) => uuid);

/** Those named, or else the selected tokens, the user's character, or the first party. A party stands for its members. */
export function subjectsOf({ targets, actor }: Raw): string[] {
  const fallbacks = [game.user.character?.uuid, visibleParties()[0]?.parent.uuid];
  const refs = [targets, actor, selectedRefs(), ...fallbacks].map(readTexts).find((each) => each.length) ?? [];
  const actors = refs.flatMap((ref) => modelOf(findActor(ref), PartyData)?.members ?? findActor(ref) ?? []);
  return [...new Set(uuidsOf(actors.filter((each) => each.isOwner)))];
}

/** Those given, then the members of every party, every player's character, and the fighters in the combat. */
export function everyoneOptions(first: string[]): Option[] {
  const others = [
    ...visibleParties().flatMap(({ members }) => members),
    ...game.actors.filter((actor) => actor.hasPlayerOwner),
    ...(game.combat?.combatants.contents ?? []).flatMap(({ actor }) => actor ?? []),
  ];
  const refs = new Set([...first, ...uuidsOf(others.filter((actor) => actor.isOwner && ruleSetOf(actor)))]);
  return [...refs].map((value) => ({ value, label: liveName(value) }));
}
