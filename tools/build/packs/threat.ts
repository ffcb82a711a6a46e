/** An NPC's threat rating, which `npm run threat` works out and its description states. */
import { lookUp, record, type Catalogue, type Entry, type PackEntry } from "./sources.ts";

export const THREAT_FIGHTS = 400;
const HOSTILE = -1;

/** By type of actor, the slug of the NPC that is rated 1. */
const YARDSTICKS: Record<string, string | undefined> = { npc: "town-guard", levelled: "cinder-imp" };

const SENTENCES = {
  en: (rating: string, link: string) =>
    `**Threat ${rating}**, where a ${link} is 1. This is how many of those it beats half of the time, in ${THREAT_FIGHTS} forecast fights with careful tactics on both sides. Whatever the forecast leaves out is not counted.`,
  ru: (rating: string, link: string) =>
    `**Угроза ${rating}**, где 1 — это ${link}. Стольких таких бойцов это существо побеждает в половине случаев по прогнозу из ${THREAT_FIGHTS} боёв с осторожной тактикой обеих сторон. Всё, чего не учитывает прогноз, в оценку не вошло.`,
};

/** Undefined for an entry that is not a compendium's NPC. */
export function yardstickFor({ pack, fields }: PackEntry): string | undefined {
  const isHero = fields.type === "levelled" && record(fields.token).disposition !== HOSTILE;
  return pack.type === "Actor" && !isHero ? YARDSTICKS[String(fields.type)] : undefined;
}

/** The entry's description, with its rating if it has one. */
export function withThreat({ text, fields: { threat, type } }: Entry, catalogue: Catalogue): string {
  if (threat === undefined) return text;
  const yardstick = YARDSTICKS[String(type)];
  if (typeof threat !== "number" || !yardstick) throw new Error("a threat is a number, and only an NPC has one");
  const link = `[${lookUp(catalogue, yardstick).name}](@${yardstick})`;
  return `${text}\n\n${SENTENCES[catalogue.language](threat.toLocaleString(catalogue.language), link)}`;
}
