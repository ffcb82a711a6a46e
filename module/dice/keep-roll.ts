import { renderView } from "../foundry/handlebars";
import type { Pool } from "../rules/core/pool";
import { formatPool, replacePools } from "../rules/core/pool-notation";
import { KeepDie, keepModifier } from "./keep-die";

export function poolFormula(pool: Pool): string {
  return `${pool.rolled}d10${keepModifier(pool)}`;
}

/** The default Roll, so that chat commands, inline rolls and macros all understand `5k3`. */
export class KeepRoll extends Roll {
  static override parse(formula: string, data: Record<string, unknown>): foundry.dice.terms.RollTerm[] {
    return super.parse(replacePools(formula, poolFormula), data);
  }

  /** Pools are drawn as chips; any other formula looks as it always does. */
  override async render(options: Parameters<Roll["render"]>[0] = {}): Promise<string> {
    const pools = this.dice.flatMap((die) => (die instanceof KeepDie && die.isPool ? [die] : []));
    if (options.isPrivate || this.total === undefined || !pools.length || pools.length < this.dice.length) {
      return super.render(options);
    }
    const formula = this.formula.replace(/(\d+)d10(rk|kh)(\d+)/g, (_, rolled: string, kind: string, kept: string) =>
      formatPool({ rolled: Number(rolled), kept: Number(kept), bonus: 0, explodes: kind === "rk" }),
    );
    return renderView("chat/roll", { formula, total: this.total, pools: pools.map((die) => die.chains) });
  }
}

export function registerDice(): void {
  CONFIG.Dice.terms.d = KeepDie;
  CONFIG.Dice.rolls.unshift(KeepRoll);
}
