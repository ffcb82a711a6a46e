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

/** DICE-2: every die's first face is drawn first, then one more for each ten, in the order the tens were drawn. */
export function drawFaces(pool: Pick<Pool, "rolled" | "explodes">, nextFace: () => number): number[][] {
  const draw = (): number => {
    const face = nextFace();
    if (!Number.isInteger(face) || face < 1 || face > 10) throw new RuleError("Pool.BadFace", { face: String(face) });
    return face;
  };
  const chains: number[][] = [];
  for (let index = 0; index < pool.rolled; index++) chains.push([draw()]);
  if (!pool.explodes) return chains;
  const exploding = chains.filter((chain) => chain[0] === 10);
  for (const chain of exploding) {
    const face = draw();
    chain.push(face);
    if (face === 10) exploding.push(chain);
    if (chain.length > ENDLESS_CHAIN) throw new RuleError("Pool.EndlessTens");
  }
  return chains;
}

/** Fair dice never get here; a source that gives only tens would otherwise hang the page. */
const ENDLESS_CHAIN = 10_000;

/** DICE-1: keeps the highest dice, or those at the chosen positions. */
export function keepDice(pool: Pool, chains: number[][], chosen?: readonly number[]): PoolResult {
  const dice = chains.map((faces) => ({ faces, value: sum(faces), kept: false }));
  const kept = chosen
    ? dice.filter((_, index) => chosen.includes(index))
    : [...dice].sort((a, b) => b.value - a.value).slice(0, pool.kept);
  let total = pool.bonus;
  for (const die of kept) {
    die.kept = true;
    total += die.value;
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
