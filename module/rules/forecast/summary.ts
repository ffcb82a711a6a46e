import { sum } from "../core/maths";

const Z_95 = 1.959964;

/** Wilson's 95% interval for a share, which stays sound near 0 and 1. */
export function interval(count: number, trials: number): [low: number, high: number] {
  const squared = Z_95 ** 2;
  const reach = Z_95 * Math.sqrt((count * (trials - count)) / trials + squared / 4);
  const bound = (offset: number): number => (count + squared / 2 + offset) / (trials + squared);
  return [count ? bound(-reach) : 0, count < trials ? bound(reach) : 1];
}

/** @param lengths How many fights took each number of rounds, from 0; at least one must have ended. */
export function meanLength(lengths: readonly number[]): number {
  return sum(lengths.map((count, rounds) => count * rounds)) / sum(lengths);
}
