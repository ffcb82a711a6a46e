import { RuleError } from "./errors";
import { makePool, MAX_DICE, type Pool } from "./pool";

// Latin and Cyrillic letters alike: people type on whichever keyboard is on.
const DIE = String.raw`[dд]10`;
const EXPLODE = String.raw`[eе]10`;
const KEEP = "[kк]";
const PLAIN = "[nн]";

const WHOLE_POOL = new RegExp(
  String.raw`^(\d+) ?(?:${DIE}(?:${EXPLODE})?)? ?${KEEP} ?(\d+) ?(${PLAIN})?((?: ?[+\-−–] ?\d+)*)$`,
  "i",
);

/** In a formula a Latin `5d10k3` is Foundry's own "keep the highest", so it is not matched here. */
const POOL_IN_FORMULA = new RegExp(
  String.raw`(?<![\p{L}\d@._])\d+(?:${DIE}${EXPLODE}|д10|d10(?=к))?${KEEP}[\p{L}\d.]*`,
  "giu",
);

const LONGEST_TEXT = 200;
const ZERO = 48;

/** Reads `5k3`, `5к3`, `5K3 + 2`, `5d10e10k3` and `5д10к3`. A closing `n` or `н` turns explosions off. */
export function parsePool(text: string): Pool {
  return plainPool(text) ?? writtenPool(text);
}

/** A sound `5k3` and nothing else, which is nearly every pool, read without the cost of a pattern. */
function plainPool(text: unknown): Pool | undefined {
  if (typeof text !== "string") return undefined;
  let rolled = 0;
  let number = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit >= 0 && digit <= 9) number = 10 * number + digit;
    else if (text[at] === "k" && number && !rolled) {
      rolled = number;
      number = 0;
    } else return undefined;
  }
  return number >= 1 && number <= rolled && rolled <= MAX_DICE ? makePool(rolled, number, true) : undefined;
}

function writtenPool(text: string): Pool {
  const typed = typeof text === "string" ? text.trim() : "";
  if (!typed) throw new RuleError("Pool.Empty");
  const match = typed.length <= LONGEST_TEXT ? WHOLE_POOL.exec(typed.replace(/\s+/g, " ")) : null;
  if (!match) throw new RuleError("Pool.Unreadable", { text: typed.slice(0, 40) });
  const rolled = Number(match[1]);
  const kept = Number(match[2]);
  if (rolled > MAX_DICE) throw new RuleError("Pool.TooManyDice", { rolled, limit: MAX_DICE });
  if (rolled < 1 || kept < 1) throw new RuleError("Pool.NoDice", { text: typed });
  if (kept > rolled) throw new RuleError("Pool.KeepsMoreThanRolled", { rolled, kept });
  return makePool(rolled, kept, !match[3], readBonus(match[4] ?? ""));
}

function readBonus(terms: string): number {
  let bonus = 0;
  if (!terms) return bonus;
  for (const [, sign, digits] of terms.matchAll(/([+\-−–]) ?(\d+)/g)) bonus += (sign === "+" ? 1 : -1) * Number(digits);
  if (!Number.isSafeInteger(bonus)) throw new RuleError("Pool.BonusTooLarge");
  return bonus;
}

/** Hands each pool in a dice formula to `rewrite`. Other dice and [flavour text] are left alone. */
export function replacePools(formula: string, rewrite: (pool: Pool) => string): string {
  return formula
    .split(/(\[[^\]]*\])/)
    .map((part, index) => (index % 2 ? part : part.replace(POOL_IN_FORMULA, (text) => rewrite(parsePool(text)))))
    .join("");
}

export function formatPool(pool: Pool): string {
  const bonus = pool.bonus ? ` ${pool.bonus < 0 ? "-" : "+"} ${Math.abs(pool.bonus)}` : "";
  return `${pool.rolled}k${pool.kept}${pool.explodes ? "" : "n"}${bonus}`;
}

/** For a reader, who sees from the dice whether they exploded. */
export function poolName(pool: Pool): string {
  return formatPool({ ...pool, explodes: true });
}
