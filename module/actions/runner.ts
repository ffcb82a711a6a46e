/** Drives a resolver: rolls what has not been rolled, and stops at a decision that nobody has made. */
import type { SignedAnswer } from "../data/card";
import { tableRules } from "../data/settings";
import { throwFor } from "../dice/throw";
import { findActor, hasRight } from "../foundry/documents";
import { RuleError } from "../rules/core/errors";
import { plainCopy } from "../rules/core/json";
import { isRoll, type Answer, type Decision, type Question } from "../rules/core/questions";
import { replay } from "../rules/core/replay";
import { Transcript, type Ruling, type Warning } from "../rules/core/transcript";
import { readDeclaration, type Declared, type Raw } from "./definition";

export interface Script {
  declared: Declared;
  /** Who declared it. */
  user: User;
  seed: string;
  answers?: readonly SignedAnswer[];
  rulings?: readonly Ruling[];
  /** The grave warnings have been seen and accepted. */
  forced?: boolean;
  /** A GM has taken it up, so no warning stops it. */
  waved?: boolean;
  /** Nobody is to be asked for real dice. */
  unattended?: boolean;
}

export interface Run {
  log: Transcript;
  /** Every answer so far, those that this run did not need among them: dice are never rolled twice. */
  answers: SignedAnswer[];
  pending: Decision[];
}

export function mayAnswer(user: User | undefined, { actor }: Pick<Question, "actor">): boolean {
  return user !== undefined && hasRight(user, findActor(actor));
}

export function mayBreakRules(user: User): boolean {
  return user.isGM || tableRules().playersMayBreakRules;
}

function enforce(warnings: readonly Warning[], { user, forced, waved }: Script): void {
  if (waved) return;
  const broken = mayBreakRules(user) ? warnings.find(({ grave }) => grave && !forced) : warnings[0];
  if (broken) throw new RuleError("Error.RuleBroken", { reason: broken.text, rule: broken.rule });
}

export async function run(script: Script): Promise<Run> {
  const { declared, user, seed, rulings, unattended } = script;
  const answers = [...(script.answers ?? [])];
  const signers = new Map<Answer, string>(answers.map((answer) => [answer, answer.by]));
  const accepts = (question: Question, answer: Answer): boolean =>
    isRoll(question) || mayAnswer(game.users.get(signers.get(answer) ?? ""), question);

  const log = new Transcript(seed, rulings);
  const replaying = replay(declared.start(log, user), answers, accepts);
  let next = replaying.next();
  while (!next.done) {
    // Before the dice, so that a refusal wastes none.
    enforce(log.warnings, script);
    const dice = await throwFor(next.value, !unattended);
    answers.push({ id: next.value.id, dice, by: game.user.id });
    next = replaying.next(dice);
  }
  enforce(log.warnings, script);
  return { log, answers, pending: plainCopy(next.value.pending) };
}

/** What is known before any die is thrown: the warnings, and the first question. It throws what `perform` would. */
export function foresee(action: string, raw: Raw): { log: Transcript; question: Question | undefined } {
  const declared = readDeclaration(action, raw);
  declared.authorize(game.user);
  const log = new Transcript();
  const first = declared.start(log, game.user)?.next();
  return { log, question: first && !first.done ? first.value : undefined };
}
