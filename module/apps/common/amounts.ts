/** Pools and modifiers as they are written for a reader. */
import { formatNumber, say, t, type NameLookup } from "../../foundry/i18n";
import type { Amounts, Modifier, PlannedRoll } from "../../rules/core/modifiers";
import { signed } from "../../rules/core/phrase";
import type { Pool } from "../../rules/core/pool";

export function poolText({ rolled, kept, bonus = 0 }: Pick<Pool, "rolled" | "kept"> & { bonus?: number }): string {
  return `${rolled}k${kept}${bonus ? signed(bonus) : ""}`;
}

export function amountsText({ rolled = 0, kept = 0, flat = 0, tn = 0 }: Partial<Amounts>): string {
  const parts: string[] = [];
  if (rolled * kept < 0) parts.push(`${signed(rolled)}k0`, `${kept < 0 ? "−" : "+"}0k${Math.abs(kept)}`);
  else if (rolled || kept) parts.push(`${rolled + kept < 0 ? "−" : "+"}${Math.abs(rolled)}k${Math.abs(kept)}`);
  if (flat) parts.push(signed(flat));
  if (tn) parts.push(t("Roll.Tn", { tn: signed(tn) }));
  return parts.join(", ") || "—";
}

export interface ModifierView extends Pick<Modifier, "id" | "off" | "fixed"> {
  label: string;
  amounts: string;
}

export interface PlanView {
  label: string;
  base: string;
  pool: string;
  explodes: boolean;
  /** Empty when the roll has none; a question mark when this user may not know it. */
  tn: string;
  modifiers: ModifierView[];
}

export function isTnHidden({ secretTn }: Pick<PlannedRoll, "secretTn">): boolean {
  return secretTn === true && !game.user.isGM;
}

export function planView(plan: PlannedRoll, nameOf?: NameLookup): PlanView {
  const modifiers = plan.modifiers.filter(({ secret }) => !secret || game.user.isGM);
  return {
    label: say(plan.label, nameOf),
    base: poolText(plan.base),
    pool: poolText(plan.pool),
    explodes: plan.pool.explodes,
    tn: plan.tn === null ? "" : isTnHidden(plan) ? "?" : formatNumber(plan.tn),
    modifiers: modifiers.map((line) => ({
      id: line.id,
      off: line.off,
      fixed: line.fixed,
      label: say(line.label, nameOf),
      amounts: amountsText(line),
    })),
  };
}
