import type { PlannedRoll } from "../core/modifiers";
import { nameOf, phrase } from "../core/phrase";
import type { Resolution } from "../core/questions";
import type { Transcript } from "../core/transcript";
import { characteristicFor, type CheckDeclaration } from "./check";
import { draft, type Fighter } from "./fighter";
import { makeRoll, planRoll, PLAIN_ROLL, traitRollName, type RollOptions, type TraitRoll } from "./rolls";

export interface Contender {
  fighter: Fighter;
  plan: PlannedRoll;
}

export function contender(
  fighter: Fighter,
  roll: Pick<TraitRoll, "skill" | "characteristic" | "scopes">,
  options: RollOptions = PLAIN_ROLL,
): Contender {
  const label = phrase("Roll.By", { actor: nameOf(fighter), roll: traitRollName(fighter, roll) });
  return { fighter, plan: planRoll(fighter, { ...roll, tn: null, contested: true, label }, options) };
}

/** ROLL-5. The winner, or undefined for a tie where one is allowed; otherwise the leaders roll again. */
export function* contest(
  id: string,
  contenders: Contender[],
  { allowTie }: { allowTie: boolean },
  log: Transcript,
): Resolution<Fighter | undefined> {
  let leaders = contenders;
  for (let attempt = 1; leaders.length > 1; attempt++) {
    if (attempt > 1) log.note(phrase("Contest.Again"));
    const totals: number[] = [];
    for (const { fighter, plan } of leaders) {
      totals.push((yield* makeRoll(fighter, `${id}:${attempt}:${fighter.uuid}`, plan, log)).total);
    }
    const best = Math.max(...totals);
    leaders = leaders.filter((_, index) => totals[index] === best);
    if (allowTie && leaders.length > 1) return undefined;
  }
  return leaders[0]?.fighter;
}

export type ContestSide = Pick<CheckDeclaration, "skill" | "characteristic">;

export interface ContestDeclaration extends RollOptions {
  own: ContestSide;
  opposing: ContestSide;
  /** The opponent rolls to resist, so its penalties to actions do not count. */
  resisted: boolean;
  allowTie: boolean;
}

export interface ContestInput {
  fighter: Fighter;
  opponent: Fighter;
  declaration: ContestDeclaration;
}

export function planContest({ fighter, opponent, declaration }: ContestInput): [Contender, Contender] {
  const side = (who: Fighter, roll: ContestSide, scope: "action" | "resist", options?: RollOptions): Contender =>
    contender(
      draft(who),
      { skill: roll.skill, characteristic: characteristicFor(who, roll), scopes: [scope] },
      options,
    );
  return [
    side(fighter, declaration.own, "action", declaration),
    side(opponent, declaration.opposing, declaration.resisted ? "resist" : "action"),
  ];
}

export function* resolveContest(input: ContestInput, log: Transcript): Resolution {
  log.introduce(phrase("Contest.Title"), input.fighter, input.opponent);
  const winner = yield* contest("contest", planContest(input), input.declaration, log);
  if (!winner) log.conclude("neutral", phrase("Contest.Tie"));
  else
    log.conclude(
      winner.uuid === input.fighter.uuid ? "success" : "failure",
      phrase("Contest.Wins", { actor: nameOf(winner) }),
    );
}
