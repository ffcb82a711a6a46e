import { DiceTerm, type Result } from "./terms.ts";

export class Die extends DiceTerm {
  static override DENOMINATION = "d";
  static override MODIFIERS: Record<string, unknown> = {
    r: "reroll",
    rr: "rerollRecursive",
    x: "explode",
    xo: "explodeOnce",
    k: "keep",
    kh: "keep",
    kl: "keep",
    d: "drop",
    dh: "drop",
    dl: "drop",
    min: "minimum",
    max: "maximum",
    cs: "countSuccess",
  };

  /** Rolls one more die for each that matches. In `x3<5` the 3 is a limit; a lone number is the target. */
  async #again(modifier: string, usual: number, recursive: boolean, mark: Partial<Result>): Promise<void> {
    const [, first, comparison, second] = /^[a-z]+(\d+)?([<>=]+)?(\d+)?/i.exec(modifier) ?? [];
    const target = Number(second ?? first ?? usual);
    let left = second && first ? Number(first) : Infinity;
    const initial = this.results.length;
    for (const [index, result] of this.results.entries()) {
      if (left <= 0 || (!recursive && index >= initial)) break;
      if (index > 1000) throw new Error("Maximum recursion depth for exploding dice roll exceeded");
      if (!result.active || !DiceTerm.compareResult(result.result, comparison ?? "=", target)) continue;
      Object.assign(result, mark);
      left--;
      await this.roll();
    }
  }

  reroll(modifier: string): Promise<void> {
    return this.#again(modifier, 1, false, { rerolled: true, active: false });
  }
  rerollRecursive(modifier: string): Promise<void> {
    return this.#again(modifier, 1, true, { rerolled: true, active: false });
  }
  explode(modifier: string): Promise<void> {
    return this.#again(modifier, this.faces, true, { exploded: true });
  }
  explodeOnce(modifier: string): Promise<void> {
    return this.#again(modifier, this.faces, false, { exploded: true });
  }

  #discard(count: number, highest: boolean): void {
    const ranked = this.results
      .filter(({ active }) => active)
      .sort((a, b) => (highest ? b.result - a.result : a.result - b.result));
    for (const result of ranked.slice(0, Math.max(0, count))) Object.assign(result, { active: false, discarded: true });
  }

  keep(modifier: string): void {
    this.#discard(this.values.length - (numberIn(modifier) || 1), /^kl/i.test(modifier));
  }
  drop(modifier: string): void {
    this.#discard(numberIn(modifier) || 1, /^dh/i.test(modifier));
  }

  minimum(modifier: string): void {
    for (const each of this.results)
      if (each.result < numberIn(modifier)) Object.assign(each, { count: numberIn(modifier), rerolled: true });
  }

  maximum(modifier: string): void {
    for (const each of this.results)
      if (each.result > numberIn(modifier)) Object.assign(each, { count: numberIn(modifier), rerolled: true });
  }

  countSuccess(modifier: string): void {
    for (const each of this.results) {
      each.success = DiceTerm.compareResult(
        each.result,
        /[<>=]+/.exec(modifier)?.[0] ?? "=",
        numberIn(modifier) || this.faces,
      );
      each.count = Number(each.success);
    }
  }
}

const numberIn = (modifier: string): number => Number(/\d+/.exec(modifier)?.[0]);
