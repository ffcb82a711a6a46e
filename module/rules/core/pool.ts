import { RuleError } from "./errors";
import { sum } from "./maths";

export const MAX_DICE = 100;

/** Roll so many d10, keep so many, add the bonus. */
export interface Pool {
  rolled: number;
  kept: number;
  bonus: number;
  explodes: boolean;
}

/** One die with its explosions: faces 10, 10, 7 are worth 27. */
export interface Die {
  faces: number[];
  value: number;
  kept: boolean;
}

export interface PoolResult {
  total: number;
  dice: Die[];
}

/** DICE-5: neither number falls below 1, and no more are kept than rolled. */
export function makePool(rolled: number, kept: number, explodes: boolean, bonus = 0): Pool {
  const dice = Math.max(1, rolled);
  if (dice > MAX_DICE) throw new RuleError("Pool.TooManyDice", { rolled: dice, limit: MAX_DICE });
  return { rolled: dice, kept: Math.min(dice, Math.max(1, kept)), bonus, explodes };
}

function checked(face: number): number {
  if (face >= 1 && face <= 10 && Number.isInteger(face)) return face;
  throw new RuleError("Pool.BadFace", { face: String(face) });
}

/** DICE-2: every die's first face is drawn first, then one more for each ten, in the order the tens were drawn. */
export function drawFaces(pool: Pick<Pool, "rolled" | "explodes">, nextFace: () => number): number[][] {
  const chains = new Array<number[]>(pool.rolled);
  let tens = 0;
  for (let index = 0; index < pool.rolled; index++) {
    const face = checked(nextFace());
    chains[index] = [face];
    tens += Number(face === 10);
  }
  for (let depth = 0; pool.explodes && tens > 0; depth++) {
    if (depth >= ENDLESS_CHAIN) throw new RuleError("Pool.EndlessTens");
    for (const chain of chains) {
      if (chain.length <= depth || chain[depth] !== 10) continue;
      const face = checked(nextFace());
      chain.push(face);
      tens -= Number(face !== 10);
    }
  }
  return chains;
}

/** Fair dice never get here; a source that gives only tens would otherwise hang the page. */
const ENDLESS_CHAIN = 10_000;

/**
 * The lowest value that is kept, and how many dice of that value are. Counting is several times faster than sorting,
 * and few values are tried: only those that a die shows.
 */
function lowestKept(dice: readonly Die[], kept: number): { value: number; count: number } {
  let [value, higher] = [Infinity, 0];
  for (;;) {
    let [next, count] = [0, 0];
    for (const die of dice) next = Math.max(next, die.value * Number(die.value < value));
    for (const die of dice) count += Number(die.value === next);
    value = next;
    if (higher + count >= kept || !count) return { value, count: kept - higher };
    higher += count;
  }
}

/** DICE-1: keeps the highest dice, the earlier of equals, or those at the chosen positions. */
export function keepDice(pool: Pool, chains: number[][], chosen?: readonly number[]): PoolResult {
  const dice = chains.map((faces) => ({ faces, value: sum(faces), kept: false }));
  const lowest = lowestKept(dice, pool.kept);
  let [total, index] = [pool.bonus, 0];
  for (const die of dice) {
    if (chosen) die.kept = chosen.includes(index++);
    else die.kept = die.value > lowest.value || (die.value === lowest.value && lowest.count-- > 0);
    if (die.kept) total += die.value;
  }
  return { total, dice };
}

export function rollPool(pool: Pool, nextFace: () => number): PoolResult {
  return keepDice(pool, drawFaces(pool, nextFace));
}

/** A pool's faces in the order they were drawn, each with the position of the die it belongs to. */
export function inDrawOrder(chains: number[][]): { face: number; die: number }[] {
  const depth = Math.max(0, ...chains.map((chain) => chain.length));
  return Array.from({ length: depth }).flatMap((_, level) =>
    chains.flatMap((chain, die) => chain.slice(level, level + 1).map((face) => ({ face, die }))),
  );
}
