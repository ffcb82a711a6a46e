import { drawDice } from "./pool";
import { fits, isRoll } from "./questions";
import type { Answer, Decision, Question, Resolution, RollQuestion } from "./questions";

export interface Replayed {
  /** The answers that were used, in order. */
  answers: Answer[];
  /** The decisions that are still open. */
  pending: Decision[];
}

/**
 * Drives a resolution with recorded answers. It yields each roll that has no answer yet, and stops at a decision
 * that has none.
 * @param accepts Whether the recorded answer to a question may be believed.
 */
export function* replay(
  resolution: Resolution | undefined,
  recorded: readonly Answer[],
  accepts: (question: Question, answer: Answer) => boolean = () => true,
): Generator<RollQuestion, Replayed, number[][]> {
  const result: Replayed = { answers: [], pending: [] };
  const byId = new Map<string, Answer[]>();
  for (const answer of recorded) byId.set(answer.id, [...(byId.get(answer.id) ?? []), answer]);
  let next = resolution?.next();
  while (resolution && next && !next.done) {
    const question = next.value;
    let answer = byId.get(question.id)?.find((entry) => fits(question, entry) && accepts(question, entry));
    if (!answer && isRoll(question)) answer = { id: question.id, dice: yield question };
    if (answer) result.answers.push(answer);
    else if (!isRoll(question)) {
      result.pending.push(question);
      if (question.kind === "keep" || !question.optional) break;
    }
    next = resolution.next(answer);
  }
  return result;
}

export function throwDice(question: RollQuestion, nextFace: (faces: number) => number): number[][] {
  if (question.kind === "pool") return drawDice(question.plan.pool, () => nextFace(10)).map(({ faces }) => faces);
  return Array.from({ length: question.count }, () => [nextFace(question.faces)]);
}
