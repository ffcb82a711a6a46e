/** MAGIC-15: how a Form or an Element was passed on. */
import { nameOf, phrase } from "../../core/phrase";
import { SECONDS } from "../../core/round";
import type { Transcript } from "../../core/transcript";

export const METHODS = ["initiation", "teaching"] as const;
export type Method = (typeof METHODS)[number];

export type Learnt = { method: Method | null; time: number | null; source: string };

/** Half a year, and a month. */
export const DAYS_BETWEEN_INITIATIONS = 182;
const DAYS_OF_TEACHING = 30;

export interface LearningInput {
  pupil: { uuid: string };
  subject: { uuid: string; name: string };
  method: Method;
  source: { name: string; isNear: boolean } | null;
  /** What the pupil's sheet records so far. */
  history: Learnt[];
  now: number;
}

/** 0 once another initiation is safe. */
export function daysUntilInitiation(history: readonly Learnt[], now: number): number {
  const times = history.flatMap(({ method, time }) => (method === "initiation" ? (time ?? []) : []));
  return Math.max(0, Math.ceil((Math.max(...times) - now) / SECONDS.day + DAYS_BETWEEN_INITIATIONS));
}

export function resolveLearning(
  { pupil, subject, method, source, history, now }: LearningInput,
  log: Transcript,
): undefined {
  const actor = nameOf(pupil);
  log.introduce(phrase(`Magic.Method.${method}`), pupil);
  if (source && !source.isNear) log.warn("MAGIC-15", phrase("Magic.Warning.SourceFar", { source: source.name }));
  if (method === "initiation") {
    const count = daysUntilInitiation(history, now);
    if (count) log.warn("MAGIC-15", phrase("Magic.Warning.EarlyInitiation", { actor, count }));
    if (!source) log.warn("MAGIC-15", phrase("Magic.Warning.NoSource"));
  } else {
    const text = phrase(source ? "Magic.TaughtAtSource" : "Magic.Taught", { days: DAYS_OF_TEACHING });
    log.note(text, { prominent: true });
  }
  const value: Learnt = { method, time: now, source: source?.name ?? "" };
  const label = phrase("Change.Gains", { actor, effect: subject.name });
  log.change({ op: "set", uuid: subject.uuid, path: "system.learnt", value, label });
  log.conclude("success", phrase("Magic.Learns", { subject: subject.name }));
}
