/** From a run to what its card stores. */
import type { CardFields, CastMember, ChangeLine } from "../data/card";
import { storedRoll } from "../dice/throw";
import { t } from "../foundry/i18n";
import type { Change } from "../rules/core/changes";
import { plainCopy } from "../rules/core/json";
import type { Conflict } from "../rules/core/ledger";
import { actorsIn, asPhrase, phrase, type Phrase } from "../rules/core/phrase";
import { combatantOf, findParticipant } from "./participants";
import type { Run } from "./runner";

function castMember(uuid: string): CastMember[] {
  const found = findParticipant(uuid);
  if (!found) return [];
  const { actor, token } = found;
  const seat = token ? token.combatant : combatantOf(actor);
  const hidden = !actor.hasPlayerOwner && (token?.hidden === true || seat?.hidden === true);
  return [{ uuid, name: token?.name ?? actor.name, img: token?.texture.src ?? actor.img ?? "", hidden }];
}

export function linesOf(changes: readonly Change[]): ChangeLine[] {
  return changes.flatMap((change) =>
    change.label ? [{ label: change.label, ...(change.op === "add" && { amount: change.amount }) }] : [],
  );
}

export function describeConflict({ change, cause }: Conflict): Phrase {
  return phrase(`Conflict.${cause}`, { what: change.label ?? phrase("Conflict.Bookkeeping") });
}

export interface CardContent {
  system: Partial<CardFields> & Pick<CardFields, "cast" | "actor" | "title">;
  rolls: string[];
}

export function contentOf({ log, answers, pending }: Run): CardContent {
  const { tone, headline, steps, warnings, offers, adjustables, targets } = log;
  const actor = log.actor ?? "";
  const shown = {
    title: asPhrase(log.title),
    tone,
    headline,
    steps,
    warnings,
    offers,
    adjustables,
    pending,
    lines: linesOf(log.changes),
  };
  const cast = [...actorsIn(shown, new Set([actor, ...targets]))].flatMap(castMember);
  // Dice So Nice shows `rolls` to everyone who sees the card, so those of hidden bystanders stay out.
  const unseen = new Set(cast.filter(({ uuid, hidden }) => hidden && uuid !== actor).map(({ uuid }) => uuid));
  const rolls = steps.flatMap((step) =>
    (step.kind === "pool" || step.kind === "dice") && !step.gmOnly && !unseen.has(step.actor ?? "")
      ? [storedRoll(step)]
      : [],
  );
  return { system: plainCopy({ ...shown, actor, targets, cast, answers }), rolls };
}

export function speakerOf({ system: { actor, cast } }: CardContent): object {
  const member = cast.find(({ uuid }) => uuid === actor);
  const found = findParticipant(actor);
  if (!member || !found) return { alias: game.user.name };
  if (member.hidden) return { alias: t("Card.Someone") };
  return { scene: found.token?.parent?.id, token: found.token?.id, actor: found.actor.id, alias: member.name };
}
