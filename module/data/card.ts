import { choice, integer, list, record, text, toggle } from "../foundry/fields";
import { MessageModel, withFields } from "../foundry/models";
import type { Receipt } from "../rules/core/changes";
import type { Phrase } from "../rules/core/phrase";
import type { Answer, Decision } from "../rules/core/questions";
import type { Step } from "../rules/core/steps";
import type { Adjustable, Offer, Ruling, Warning } from "../rules/core/transcript";

/**
 * submitted: rolled, and waits for the applier. asking: waits for someone's decision. proposed: waits for the GM's word.
 * applying and undoing: the writes have begun, and whoever is the applier next finishes them.
 */
export const CARD_STATES = [
  "submitted",
  "asking",
  "proposed",
  "applying",
  "applied",
  "undoing",
  "undone",
  "refused",
] as const;

export interface SignedAnswer extends Answer {
  /** The id of the user who gave it. */
  by: string;
}

/** An actor as it was when the card was written. */
export interface CastMember {
  uuid: string;
  name: string;
  img: string;
  hidden: boolean;
}

export interface ChangeLine {
  label: Phrase;
  amount?: number;
}

/** One action: what was declared, the dice, the arithmetic, and what came of it. */
export class CardData extends withFields(MessageModel, () => ({
  action: text(),
  declaration: record<Record<string, unknown>>(),
  /** Makes the ids of what the action creates the same on every replay. */
  seed: text(),
  /** The declarer has seen the grave warnings and goes on. */
  forced: toggle(),
  /** What must not be done twice: the offer that this card took up, or the round that it opened. */
  key: text(),
  /** The key of the combat round in which it was posted. */
  round: text(),
  state: choice(CARD_STATES, "submitted"),
  /** Counts the applier's writes, so that a request made for an older card is known as a repeat. */
  revision: integer(0, 0, Number.MAX_SAFE_INTEGER),
  answers: list(record<SignedAnswer>()),
  rulings: list(record<Ruling>()),
  pending: list(record<Decision>()),
  receipts: list(record<Receipt>()),
  /** Why it was refused, or what stands in the way of an undo. */
  problems: list(record<Phrase>()),
  title: record<Phrase>(),
  actor: text(),
  targets: list(text()),
  cast: list(record<CastMember>()),
  tone: choice(["success", "failure", "harm", "neutral"], "neutral"),
  headline: list(record<Phrase>()),
  steps: list(record<Step>()),
  lines: list(record<ChangeLine>()),
  warnings: list(record<Warning>()),
  offers: list(record<Offer>()),
  adjustables: list(record<Adjustable>()),
})) {
  get isCutOff(): boolean {
    return this.state === "applying" || this.state === "undoing";
  }

  /** Not taken back, and not refused. */
  get stands(): boolean {
    return this.state !== "undone" && this.state !== "refused";
  }
}

export type CardFields = {
  [Key in Exclude<keyof CardData, keyof InstanceType<typeof MessageModel> | "isCutOff" | "stands">]: CardData[Key];
};
