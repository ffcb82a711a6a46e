/** What a user may ask of the applier, and the rights that each request needs. */
import type { CardData, SignedAnswer } from "../data/card";
import { RuleError } from "../rules/core/errors";
import { isList } from "../rules/core/json";
import { fits, type Answer } from "../rules/core/questions";
import { readNumber, readRecord, readText } from "../rules/core/read";
import { finish, fresh, refusalOf, requireApplier, settle, undo, withdraw } from "./applier";
import { findCard } from "./card-index";
import { readDeclaration, requireGm, type Raw } from "./definition";
import { mayAnswer, run } from "./runner";
import { mayApply, plan, unfinished, writePlan } from "./writer";

export type CardRequest =
  | { kind: "settle" | "apply" }
  | { kind: "undo"; skipConflicts: boolean }
  | { kind: "answer"; answers: Answer[] }
  | { kind: "adjust"; values: { id: string; value: unknown }[] };

export type Request =
  | (CardRequest & { card: string; revision: number })
  | { kind: "act"; action: string; declaration: object; seed: string; forced: boolean };

function requireAuthor(card: CardData, sender: User): void {
  if (!sender.isGM && card.parent.author !== sender) throw new RuleError("Error.NotYourCard");
}

async function answer(card: CardData, request: Raw, sender: User): Promise<void> {
  const given = (isList(request.answers) ? request.answers : []).map((entry): SignedAnswer => ({
    ...readRecord(entry),
    id: readText(readRecord(entry).id),
    by: sender.id ?? "",
  }));
  const answered = card.pending.filter((question) =>
    given.some((entry) => entry.id === question.id && fits(question, entry)),
  );
  // Nothing that is open is answered: someone else was quicker, or this is a repeat.
  if (card.state !== "asking" || !answered.length) return;
  if (!answered.every((question) => mayAnswer(sender, question))) throw new RuleError("Error.NotYourQuestion");
  await settle(card, { answers: given, hold: true });
}

async function adjust(card: CardData, request: Raw): Promise<void> {
  const values = (isList(request.values) ? request.values : []).map(readRecord);
  const changed = card.adjustables.flatMap((offered) => {
    const given = values.find(({ id }) => id === offered.id);
    const value = given ? readNumber(given.value, offered.label, offered) : offered.value;
    return value === offered.value ? [] : [{ id: offered.id, value }];
  });
  if (!changed.length || !card.stands) return;
  const wasApplied = card.state === "applied";
  if (wasApplied) await undo(card, false);
  const kept = fresh(card).rulings.filter(({ id }) => !changed.some((ruling) => ruling.id === id));
  await settle(fresh(card), { rulings: [...kept, ...changed], approved: wasApplied });
}

/** An action with nothing to show has no card; its seed stands as the operation's id. */
async function act(request: Raw, sender: User): Promise<void> {
  const declared = readDeclaration(readText(request.action), readRecord(request.declaration));
  if (!declared.quiet) throw new RuleError("Error.UnknownAction", { action: declared.id });
  declared.authorize(sender);
  const seed = readText(request.seed);
  const { log } = await run({ declared, user: sender, seed, forced: request.forced === true, unattended: true });
  if (!mayApply(log.changes)) throw new RuleError("Error.NeedsGm");
  const planned = plan(unfinished(log.changes, seed));
  if (planned.conflicts.length) throw new RuleError("Error.CannotApply", { reasons: refusalOf(planned) });
  await writePlan(planned, seed, requireApplier);
}

export async function handle(request: Raw, sender: User): Promise<void> {
  if (request.kind === "act") return act(request, sender);
  const card = findCard(readText(request.card));
  if (!card) throw new RuleError("Error.CardGone");
  if (!card.parent.isOwner) throw new RuleError("Error.NeedsGm");
  if (request.kind === "answer") return answer(card, request, sender);
  if (request.kind === "settle") return card.state === "submitted" ? settle(card) : finish(card);

  if (request.kind === "adjust") requireGm(sender);
  else requireAuthor(card, sender);
  if (request.kind === "apply" && card.state === "proposed") requireGm(sender);
  // Made for a card that has moved on since: a double click, or a request that came twice.
  if (request.revision !== card.revision) return;
  if (request.kind === "adjust") await adjust(card, request);
  else if (request.kind === "undo") {
    if (card.state === "applied") await undo(card, request.skipConflicts === true);
    else if (card.stands && !card.isCutOff) await withdraw(card);
  } else if (request.kind === "apply" && card.state !== "applied" && card.state !== "asking") {
    await (card.isCutOff ? finish(card) : settle(card, { approved: sender.isGM }));
  }
}
