/** Runs the real resolvers with nobody at the table. */
import { isRoll, type Answer, type ChoiceQuestion, type Question } from "../core/questions";
import { throwDice } from "../core/replay";
import { Transcript } from "../core/transcript";
import type { Play } from "./fight";

function firstOptions({ fields }: ChoiceQuestion): Record<string, string> {
  return Object.fromEntries(
    fields.flatMap(({ name, options }) => options.slice(0, 1).map(({ value }) => [name, value])),
  );
}

/** Dice come from `random`, the highest are kept, and any choice takes its first option. */
export function player(random: () => number): Play {
  const nextFace = (faces: number): number => 1 + Math.floor(random() * faces);
  const answer = (question: Question): Answer => {
    const { id } = question;
    if (isRoll(question)) return { id, dice: throwDice(question, nextFace) };
    return question.kind === "choice" ? { id, picks: firstOptions(question) } : { id };
  };
  let played = 0;
  return (resolve) => {
    const log = new Transcript(`${played++}-`);
    const resolution = resolve(log);
    for (let next = resolution?.next(); next && !next.done;) next = resolution?.next(answer(next.value));
    return log;
  };
}
