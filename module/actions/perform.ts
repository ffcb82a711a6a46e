/** The way in: from a declaration to its card. */
import type { CardData, CardFields } from "../data/card";
import { requireKnownFormat } from "../data/format";
import { audienceOf, chosenMode, diceStopped, type MessageMode } from "../foundry/chat";
import { create, randomId } from "../foundry/documents";
import { t } from "../foundry/i18n";
import { askHook, tellHook } from "../foundry/system";
import { RuleError } from "../rules/core/errors";
import { plainCopy } from "../rules/core/json";
import type { Answer } from "../rules/core/questions";
import { fresh, needsApproval, refusalOf, scriptOf } from "./applier";
import { contentOf, speakerOf } from "./card-content";
import { cardsWithKey } from "./card-index";
import { readDeclaration, type Raw } from "./definition";
import { currentRound } from "./participants";
import { send } from "./queue";
import type { CardRequest } from "./requests";
import { mayAnswer, run, type Run } from "./runner";
import { mayApply, mayWrite, plan } from "./writer";

export interface PerformOptions {
  /** Who sees the card; by default as chosen under the chat box. */
  mode?: MessageMode;
  /** Goes on in spite of a grave warning. */
  force?: boolean;
  /** Refused while another card with this key stands. */
  key?: string;
  /** Called once the card is in the chat, before it is applied. */
  onPosted?: () => void;
}

const SEED_LENGTH = 12;

function hasAnythingToShow({ log, pending }: Run): boolean {
  return [log.steps, log.headline, log.warnings, pending].some((list) => list.length > 0);
}

/** A player cannot keep from the GM what touches others, waits for them, or waits for the GM's word. */
function concernsOthers({ log: { changes }, pending }: Run): boolean {
  if (game.user.isGM) return false;
  const asksOthers = pending.some((question) => !mayAnswer(game.user, question));
  return asksOthers || !mayWrite(game.user, changes) || needsApproval(changes);
}

export function ask(card: CardData, request: CardRequest): Promise<void> {
  requireKnownFormat();
  return send({ ...request, card: card.parent.id ?? "", revision: card.revision });
}

async function settleOnceDiceStop(card: CardData): Promise<void> {
  if (fresh(card).state !== "submitted") return;
  await diceStopped(card.parent);
  await ask(fresh(card), { kind: "settle" });
  const [problem] = fresh(card).state === "refused" ? fresh(card).problems : [];
  if (problem) throw new RuleError(problem.key, problem.args);
}

const keysInFlight = new Set<string>();

/** Any player can post a card with any key, but a round's is a GM's alone to take. */
function mayHold({ parent }: CardData, key: string): boolean {
  return parent.author?.isGM === true || !game.combats.has(key.split(":")[0] ?? "");
}

export function isKeyTaken(key: string): boolean {
  return keysInFlight.has(key) || cardsWithKey(key).some((card) => card.stands && mayHold(card, key));
}

/**
 * Resolves to the card once its changes are applied or it waits for someone; to null if a hook vetoed the action,
 * or it had nothing to show. A refusal is thrown.
 */
export async function perform(
  action: string,
  raw: Raw,
  options: PerformOptions = {},
): Promise<ChatMessage.Implementation | null> {
  requireKnownFormat();
  const { key = "" } = options;
  if (key && isKeyTaken(key)) throw new RuleError("Error.AlreadyDone");
  keysInFlight.add(key);
  try {
    return await carryOut(action, raw, options);
  } finally {
    keysInFlight.delete(key);
  }
}

async function carryOut(
  action: string,
  raw: Raw,
  { mode = chosenMode(), force = false, key = "", onPosted }: PerformOptions,
): Promise<ChatMessage.Implementation | null> {
  // One who may not see the dice cannot choose among them.
  const isBlind = mode === "blind" && !game.user.isGM;
  const asked = plainCopy(readDeclaration(action, isBlind ? { ...raw, chooseDice: false } : raw).declaration);
  if (!askHook("preAction", action, asked)) return null;
  const declared = readDeclaration(action, { ...asked });
  const { declaration } = declared;
  declared.authorize(game.user);

  const seed = randomId(SEED_LENGTH);
  const result = await run({ declared, user: game.user, seed, forced: force, unattended: isBlind });
  const { changes } = result.log;
  const reasons = refusalOf(plan(changes));
  if (reasons.length) throw new RuleError("Error.CannotApply", { reasons });

  if (declared.quiet && !hasAnythingToShow(result) && (game.users.activeGM || mayApply(changes))) {
    if (changes.length) await send({ kind: "act", action, declaration, seed, forced: force });
    tellHook("action", action, declaration, null);
    return null;
  }

  const content = contentOf(result);
  const state = result.pending.length ? "asking" : changes.length ? "submitted" : "applied";
  const system: Partial<CardFields> = {
    ...content.system,
    action,
    declaration: { ...declaration },
    seed,
    forced: force,
    key,
    round: (game.combat && currentRound(game.combat)?.key) ?? "",
    state,
  };
  const message = await create("ChatMessage", {
    type: "action",
    system: plainCopy(system),
    rolls: content.rolls,
    speaker: speakerOf(content),
    // Shown only where the system is not there to draw the card, so it gives nothing away.
    content: `<p>${t("Card.Fallback")}</p>`,
    ...(content.rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    ...audienceOf(mode === "self" && concernsOthers(result) ? "gm" : mode),
  });
  onPosted?.();
  if (message?.card) await settleOnceDiceStop(message.card);
  tellHook("action", action, declaration, message);
  return message;
}

/** Gives decisions that a card waits for, and rolls whatever follows from them. */
export async function answerCard(card: CardData, decisions: Answer[]): Promise<void> {
  const questions = card.pending.filter(({ id }) => decisions.some((decision) => decision.id === id));
  if (!questions.every((question) => mayAnswer(game.user, question))) throw new RuleError("Error.NotYourQuestion");
  if (!game.users.activeGM && !card.parent.isOwner) throw new RuleError("Error.NeedsGm");
  const script = scriptOf(card);
  const signed = decisions.map((decision) => ({ ...decision, by: game.user.id }));
  const { answers } = await run({ ...script, answers: [...script.answers, ...signed], waved: true });
  await ask(card, { kind: "answer", answers: answers.slice(script.answers.length) });
  await settleOnceDiceStop(card);
}
