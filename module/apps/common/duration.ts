import { t } from "../../foundry/i18n";
import { SECONDS } from "../../rules/core/round";

/** In the largest unit that fits, rounded up. */
export function durationText(seconds: number): string {
  const unit = (["day", "hour"] as const).find((name) => seconds >= SECONDS[name]) ?? "minute";
  return t(`Time.${unit}`, { count: Math.max(0, Math.ceil(seconds / SECONDS[unit])) });
}
