/** An NPC's threat rating, which `npm run threat` works out and its description states. */
import { lookUp, record, word, type Catalogue, type Entry, type PackEntry } from "./sources.ts";

export const THREAT_FIGHTS = 400;
const HOSTILE = -1;

/** By type of actor, the slug of the NPC that is rated 1. */
const YARDSTICKS: Record<string, string | undefined> = { npc: "town-guard", levelled: "cinder-imp" };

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
  const values = { rating: threat.toLocaleString(catalogue.language), yardstick: link, fights: String(THREAT_FIGHTS) };
  return `${text}\n\n${word("threat", catalogue.language, values)}`;
}
