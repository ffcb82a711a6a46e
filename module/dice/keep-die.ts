import { RuleError } from "../rules/core/errors";
import { inDrawOrder, keepDice, makePool, type Die } from "../rules/core/pool";

type Result = foundry.dice.terms.DiceTerm.Result;

const KEEP_MODIFIER = "rk";

/** The modifier that stands for a pool: ours when it explodes, and otherwise Foundry's "keep the highest". */
export function keepModifier({ kept, explodes }: { kept: number; explodes: boolean }): string {
  return `${explodes ? KEEP_MODIFIER : "kh"}${kept}`;
}

/** One result for each physical face, in the order drawn, as Dice So Nice needs them. */
export function resultsOf(dice: readonly Die[]): Result[] {
  const seen = dice.map(() => 0);
  return inDrawOrder(dice.map(({ faces }) => faces)).map(({ face, die }) => {
    const { kept, faces } = dice[die] ?? { kept: false, faces: [] };
    const drawn = (seen[die] = (seen[die] ?? 0) + 1);
    return {
      result: face,
      active: kept,
      ...(!kept && { discarded: true }),
      ...(drawn < faces.length && { exploded: true }),
    };
  });
}

/** A die with the modifier `rk`: in `5d10rk3` each ten is rolled again and added to its own die, then three are kept. */
export class KeepDie extends foundry.dice.terms.Die {
  static override MODIFIERS = { ...foundry.dice.terms.Die.MODIFIERS, [KEEP_MODIFIER]: "rollAndKeep" };

  get isPool(): boolean {
    return this.faces === 10 && this.modifiers.length === 1 && /^(rk|kh)\d+$/.test(this.modifiers[0] ?? "");
  }

  /** The results, gathered into dice: each exploded ten owns the next face that was drawn after the first throw. */
  get chains(): Die[] {
    const dice: Die[] = [];
    const waiting: Die[] = [];
    for (const [index, { result, active, exploded }] of this.results.entries()) {
      const earlier = index < Number(this.number) ? undefined : waiting.shift();
      const die = earlier ?? { faces: [], value: 0, kept: active !== false };
      if (!earlier) dice.push(die);
      die.faces.push(result);
      die.value += result;
      if (exploded) waiting.push(die);
    }
    return dice;
  }

  /** DICE-1 and 2 */
  async rollAndKeep(modifier: string): Promise<void> {
    if (this.faces !== 10) throw new RuleError("Pool.OnlyTens");
    const pool = makePool(this.results.length, Number(/\d+/.exec(modifier)?.[0] ?? 1), true);
    // The list grows as it is walked, so a ten that follows a ten explodes too.
    for (const result of this.results) {
      if (result.result !== 10) continue;
      if (this.results.length > MOST_FACES) throw new RuleError("Pool.EndlessTens");
      result.exploded = true;
      await this.roll();
    }
    const { dice } = keepDice(
      pool,
      this.chains.map(({ faces }) => faces),
    );
    resultsOf(dice).forEach((marked, index) => Object.assign(this.results[index] ?? {}, marked));
  }
}

const MOST_FACES = 1000;
