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

/** Fair dice never get here; a source that gives only tens would otherwise hang the page. */
const ENDLESS_CHAIN = 10_000;

/** DICE-2: every die's first face is drawn first, then one more for each ten, in the order the tens were drawn. */
export function drawDice({ rolled, explodes }: Pick<Pool, "rolled" | "explodes">, nextFace: () => number): Die[] {
  const dice = new Array<Die>(rolled);
  let tens = 0;
  for (let index = 0; index < rolled; index++) {
    const value = checked(nextFace());
    const faces = [value];
    dice[index] = { faces, value, kept: false };
    tens += Number(value === 10);
  }
  for (let depth = 1; explodes && tens > 0; depth++) {
    if (depth > ENDLESS_CHAIN) throw new RuleError("Pool.EndlessTens");
    for (const die of dice) {
      if (die.value !== 10 * depth) continue;
      const face = checked(nextFace());
      // A push would reserve room for sixteen more faces, which hardly ever come.
      if (depth === 1) die.faces = [10, face];
      else die.faces.push(face);
      die.value += face;
      tens -= Number(face !== 10);
    }
  }
  return dice;
}

/** Each die's value with its position folded in, so that no two are equal. One buffer serves every roll. */
const standings = new Int32Array(MAX_DICE);

/** Keeps the dice that fewer than `kept` others outrank. Counting has no branches, and is faster than sorting. */
function keepHighest({ kept, bonus }: Pool, dice: Die[]): PoolResult {
  const count = dice.length;
  for (let at = 0; at < count; at++) standings[at] = (dice[at]?.value ?? 0) * MAX_DICE - at;
  let [total, at] = [bonus, 0];
  for (const die of dice) {
    const own = standings[at++] ?? 0;
    let higher = 0;
    for (let other = 0; other < count; other++) higher += (own - (standings[other] ?? 0)) >>> 31;
    die.kept = higher < kept;
    total += die.value * Number(higher < kept);
  }
  return { total, dice };
}

/** DICE-1: keeps the highest dice, the earlier of equals, or those at the chosen positions. */
export function keepDice(pool: Pool, chains: number[][], chosen?: readonly number[]): PoolResult {
  const dice = chains.map((faces, at) => ({ faces, value: sum(faces), kept: chosen?.includes(at) === true }));
  if (!chosen) return keepHighest(pool, dice);
  return { total: pool.bonus + sum(dice.map(({ value, kept }) => (kept ? value : 0))), dice };
}

/** For a pool that an outside program may have made by hand. */
export function soundPool(pool: Partial<Pool>): Pool {
  const { rolled = 0, kept = 0, bonus = 0, explodes = true } = pool;
  if (rolled > 0 && kept > 0 && Number.isInteger(rolled) && Number.isInteger(kept) && Number.isInteger(bonus))
    return makePool(rolled, kept, explodes, bonus);
  throw new RuleError("Pool.Unreadable", { text: JSON.stringify(pool) });
}

export function rollPool(given: Pool, nextFace: () => number): PoolResult {
  const pool = soundPool(given);
  return keepHighest(pool, drawDice(pool, nextFace));
}

/** A pool's faces in the order they were drawn, each with the position of the die it belongs to. */
export function inDrawOrder(chains: number[][]): { face: number; die: number }[] {
  const depth = Math.max(0, ...chains.map((chain) => chain.length));
  return Array.from({ length: depth }).flatMap((_, level) =>
    chains.flatMap((chain, die) => chain.slice(level, level + 1).map((face) => ({ face, die }))),
  );
}
