/**
 * The chance of every sum of the highest dice of a pool.
 *
 * Call the lowest kept die the threshold. The sum is kept × threshold, plus what the dice above the threshold have over
 * it, and those dice are independent of each other. So each threshold adds one polynomial in that excess.
 */

/** Less likely than this is below what a double can add to 1. */
const NEGLIGIBLE = 1e-17;

interface Die {
  chance(value: number): number;
  above(value: number): number;
  /** How much less likely a value is than the one ten below it. */
  decay: number;
}

const PLAIN: Die = {
  chance: (value) => (value <= 10 ? 0.1 : 0),
  above: (value) => Math.max(0, 10 - value) / 10,
  decay: 0,
};

const EXPLODING: Die = {
  chance: (value) => (value % 10 === 0 ? 0 : 0.1 ** Math.ceil(value / 10)),
  above: (value) => 0.1 ** Math.floor(value / 10) * (1 - (value % 10) / 10),
  decay: 0.1,
};

/** The number of explosions that so many dice, all together, as good as never exceed. */
function mostExplosions(rolled: number): number {
  let count = 0;
  for (let chance = 0.9 ** rolled; chance > NEGLIGIBLE || count < rolled / 9; count++) {
    chance *= (0.1 * (rolled + count)) / (count + 1);
  }
  return count;
}

/**
 * For each number of dice above the threshold, the ways to choose them, times the chance that the others are no higher
 * and that enough of them equal it to fill the kept dice.
 */
function thresholdWeights(die: Die, threshold: number, rolled: number, kept: number): number[] {
  const equal = die.chance(threshold);
  const below = 1 - die.above(threshold - 1);
  const weights: number[] = [];
  for (let higher = 0, choices = 1; higher < kept; choices *= (rolled - higher) / ++higher) {
    const others = rolled - higher;
    let chance = 0;
    for (let lower = 0, ways = 1; lower <= rolled - kept; ways *= (others - lower) / ++lower) {
      chance += ways * below ** lower * equal ** (others - lower);
    }
    weights.push(choices * chance);
  }
  return weights;
}

/** Adds one more die to `from`. Its chances repeat every ten values, so ten `steps` and a decay stand for them all. */
function addDie(from: Float64Array, to: Float64Array, steps: Float64Array, decay: number): void {
  for (let sum = 0; sum < from.length; sum++) {
    let chance = sum >= 10 ? decay * (to[sum - 10] ?? 0) : 0;
    for (let step = Math.min(sum, 10); step > 0; step--) chance += (steps[step] ?? 0) * (from[sum - step] ?? 0);
    to[sum] = chance;
  }
}

/** Chances by sum, from 0 up to the last one that is not negligible. */
export function keptSumChances(rolled: number, kept: number, explodes: boolean): Float64Array {
  const die = explodes ? EXPLODING : PLAIN;
  const highest = explodes ? 9 * kept + 10 * mostExplosions(rolled) : 10 * kept;
  const chances = new Float64Array(highest + 1);

  for (let threshold = 1; threshold * kept <= highest; threshold++) {
    if (die.chance(threshold) === 0) continue;
    const weights = thresholdWeights(die, threshold, rolled, kept);
    const share = weights.reduce((sum, weight, higher) => sum + weight * die.above(threshold) ** higher, 0);
    if (explodes && share < NEGLIGIBLE) continue;

    const base = threshold * kept;
    const steps = Float64Array.from({ length: 11 }, (_, step) => die.chance(threshold + step));
    let excess = new Float64Array(chances.length - base);
    let spare = new Float64Array(excess.length);
    // Horner's rule, from the most dice above the threshold down to none.
    for (let higher = kept - 1; higher >= 0; higher--) {
      excess[0] = weights[higher] ?? 0;
      if (higher === 0) break;
      addDie(excess, spare, steps, die.decay);
      [excess, spare] = [spare, excess];
    }
    for (let sum = 0; sum < excess.length; sum++) chances[base + sum] = (chances[base + sum] ?? 0) + (excess[sum] ?? 0);
  }
  return explodes ? chances.slice(0, chances.findLastIndex((chance) => chance >= NEGLIGIBLE) + 1) : chances;
}
