import { keptSumChances } from "./distribution";
import { soundPool, type Pool } from "./pool";
import { leadOf } from "./spread";

/** The distribution of a pool's total, bonus included, when the highest dice are kept. */
export interface Odds {
  readonly mean: number;
  readonly min: number;
  /** The highest total. Exploding dice have none, so for them it is where the chance falls under 1e-17. */
  readonly max: number;
  /** The chance of exactly this total. */
  readonly chance: (total: number) => number;
  /** The chance of this total or more: of success against this TN. */
  readonly atLeast: (tn: number) => number;
}

export interface ContestOdds {
  win: number;
  tie: number;
  lose: number;
}

interface Sums {
  chances: Float64Array;
  tails: Float64Array;
  mean: number;
}

const CACHE_SIZE = 128;
const cache = new Map<string, Sums>();

function computeSums({ rolled, kept, explodes }: Pool): Sums {
  const chances = keptSumChances(rolled, kept, explodes);
  const tails = new Float64Array(chances.length);
  let mean = 0;
  // From the top down, so that small chances are not lost in rounding.
  for (let sum = chances.length - 1, tail = 0; sum >= 0; sum--) {
    const chance = chances[sum] ?? 0;
    tail += chance;
    tails[sum] = Math.min(1, tail);
    mean += sum * chance;
  }
  return { chances, tails, mean };
}

function cachedSums(pool: Pool): Sums {
  const key = [pool.rolled, pool.kept, pool.explodes].join();
  const sums = cache.get(key) ?? computeSums(pool);
  // A Map keeps its order of insertion, so the first key is the one unused for longest.
  cache.delete(key);
  cache.set(key, sums);
  const [oldest = key] = cache.keys();
  if (cache.size > CACHE_SIZE) cache.delete(oldest);
  return sums;
}

function toOdds({ chances, tails, mean }: Sums, { kept, bonus }: Pool): Odds {
  const min = kept + bonus;
  return {
    mean: mean + bonus,
    min,
    max: chances.length - 1 + bonus,
    chance: (total) => chances[total - bonus] ?? 0,
    atLeast: (tn) => (tn <= min ? 1 : (tails[Math.ceil(tn - bonus)] ?? 0)),
  };
}

/** The true odds of a pool: computed, not sampled. */
export function odds(given: Pool): Odds {
  const pool = soundPool(given);
  return toOdds(cachedSums(pool), pool);
}

/** `odds` worked out afresh, to measure its speed. */
export function uncachedOdds(pool: Pool): Odds {
  return toOdds(computeSums(pool), pool);
}

/** How one roll of `ours` compares with one roll of `theirs`. */
export function chanceToBeat(ours: Pool, theirs: Pool): ContestOdds {
  const lead = leadOf(odds(ours), odds(theirs));
  return { win: lead.atLeast(1), tie: lead.chance(0), lose: 1 - lead.atLeast(0) };
}
