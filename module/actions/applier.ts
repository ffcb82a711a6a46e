/** Settles, applies and undoes cards. It runs on the active GM; with none online, on a card's own author. */
import type { CardData, CardFields, SignedAnswer } from "../data/card";
import { tableRules } from "../data/settings";
import { lastEditorOf, write } from "../foundry/documents";
import { tellHook } from "../foundry/system";
import { isIndivisible, type Change } from "../rules/core/changes";
import { RuleError } from "../rules/core/errors";
import { plainCopy } from "../rules/core/json";
import { inverseOf, type Plan } from "../rules/core/ledger";
import type { Phrase } from "../rules/core/phrase";
import type { Ruling } from "../rules/core/transcript";
import { contentOf, describeConflict, linesOf } from "./card-content";
import { readDeclaration } from "./definition";
import { run, type Script } from "./runner";
import { mayApply, mayWrite, plan, unfinished, writePlan } from "./writer";

/** Another client has become the applier, and will finish the work. */
export class Superseded extends Error {}

export function isApplier(): boolean {
  return game.users.activeGM === null || game.user.isActiveGM;
}

export function requireApplier(): void {
  if (!isApplier()) throw new Superseded();
}

/** An author can edit their own card, so what others put on it counts only while a GM was the last to write. */
function credible(card: CardData): Pick<CardFields, "answers" | "rulings"> {
  if (lastEditorOf(card.parent)?.isGM) return { answers: card.answers, rulings: card.rulings };
  return { answers: card.answers.map((answer) => ({ ...answer, by: card.parent.author?.id ?? "" })), rulings: [] };
}

/** A GM's write vouches for the whole card, so it carries along only what is credible. */
async function save(card: CardData, fields: Partial<CardFields>, rolls?: string[]): Promise<void> {
  requireApplier();
  const system = plainCopy({ ...credible(card), ...fields, revision: card.revision + 1 });
  await write(card.parent, { system, ...(rolls && { rolls }) });
}

/** Foundry may rebuild a document's model on any write. */
export function fresh(card: CardData): CardData {
  return card.parent.card ?? card;
}

export function scriptOf(card: CardData): Script & Pick<CardFields, "answers" | "rulings"> {
  const declared = readDeclaration(card.action, card.declaration);
  return { declared, user: card.parent.author ?? game.user, seed: card.seed, forced: card.forced, ...credible(card) };
}

function areReceiptsGenuine(card: CardData): boolean {
  const editor = lastEditorOf(card.parent);
  return (
    editor !== undefined &&
    mayWrite(
      editor,
      card.receipts.flatMap(({ done, inverse }) => [done, inverse]),
    )
  );
}

export function refusalOf({ conflicts }: Plan): Phrase[] {
  return conflicts.map(describeConflict);
}

export interface Settling {
  answers?: SignedAnswer[];
  rulings?: Ruling[];
  /** A GM has said that it is to be applied. */
  approved?: boolean;
  /** Only writes the new dice on the card, so that they can be seen to fall before anything comes of them. */
  hold?: boolean;
}

/** Works the card out again from the live documents and its recorded dice, and applies it if nothing is in the way. */
export async function settle(card: CardData, settling: Settling = {}): Promise<void> {
  const { approved = false, hold = false } = settling;
  try {
    const stored = scriptOf(card);
    const rulings = settling.rulings ?? stored.rulings;
    const answers = [...stored.answers, ...(settling.answers ?? [])];
    stored.declared.authorize(stored.user);
    const waved = approved || card.state === "proposed" || settling.rulings !== undefined;
    const result = await run({ ...stored, answers, rulings, waved, unattended: true });
    const { system, rolls } = contentOf(result);
    const show = (fields: Partial<CardFields>): Promise<void> =>
      save(card, { ...system, rulings, receipts: [], problems: [], ...fields }, rolls);
    const { changes } = result.log;

    if (result.pending.length) await show({ state: "asking" });
    else if (hold) await show({ state: "submitted" });
    else if (!mayApply(changes)) {
      if (card.state !== "submitted") await show({ state: "submitted" });
    } else if (!approved && game.user.isGM && !stored.declared.immediate && needsApproval(changes))
      await show({ state: "proposed" });
    else {
      const planned = plan(changes);
      if (planned.conflicts.length) throw new RuleError("Error.CannotApply", { reasons: refusalOf(planned) });
      const { receipts } = planned;
      await show({
        state: receipts.length ? "applying" : "applied",
        receipts,
        lines: linesOf(receipts.map(({ done }) => done)),
      });
    }
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    await refuse(card, error);
    throw error;
  }
  await finish(fresh(card));
}

function refuse(card: CardData, { reason }: RuleError): Promise<void> {
  return save(card, { state: "refused", problems: [reason], pending: [], receipts: [] });
}

export function needsApproval(changes: readonly Change[]): boolean {
  return tableRules().applyResults === "byGm" && changes.some(({ label }) => label);
}

/** Makes whichever of a card's writes have not been made yet. */
export async function finish(card: CardData): Promise<void> {
  if (!card.isCutOff) return;
  if (!areReceiptsGenuine(card)) return refuse(card, new RuleError("Error.CardEdited"));
  const isUndoing = card.state === "undoing";
  const changes = isUndoing ? inverseOf(card.receipts) : card.receipts.map(({ done }) => done);
  if (!mayApply(changes)) return;
  const operation = `${card.parent.id ?? ""}:${card.revision}`;
  await writePlan(plan(unfinished(changes, operation)), operation, requireApplier);
  await save(card, isUndoing ? { state: "undone", receipts: [] } : { state: "applied" });
  tellHook(isUndoing ? "undone" : "applied", card.parent);
}

/** @param skipConflicts Takes back whatever still can be, and leaves the rest. */
export async function undo(card: CardData, skipConflicts: boolean): Promise<void> {
  if (!areReceiptsGenuine(card)) throw new RuleError("Error.CardEdited");
  const changes = inverseOf(card.receipts);
  if (!mayApply(changes)) throw new RuleError("Error.NeedsGm");
  const problems = refusalOf(plan(changes));
  if (problems.length && (!skipConflicts || isIndivisible(card.receipts))) {
    await save(card, { problems });
    throw new RuleError("Error.CannotUndo", { reasons: problems });
  }
  await save(card, { state: "undoing", problems: [] });
  await finish(fresh(card));
}

export function withdraw(card: CardData): Promise<void> {
  return save(card, { state: "undone", pending: [], receipts: [], problems: [] });
}
