/** The format of what a world stores, and the steps that bring an older world up to it. */
import { readSetting } from "../foundry/settings";
import { RuleError } from "../rules/core/errors";
import { valueAt, type JsonObject } from "../rules/core/json";
import { readText } from "../rules/core/read";
import { slugOf } from "../rules/core/slug";

export const FORMAT = 1;
export const FORMAT_SETTING = "format";

export type MigratedName = "ActiveEffect" | "Actor" | "ChatMessage" | "Item";

/**
 * From a document's stored data to its update, or to nothing when it needs none. A step must give nothing for a
 * document that it has already changed: that is what lets a migration be cut off, or run twice.
 */
export type Step = (source: JsonObject) => object | undefined;

export type Migration = Partial<Record<MigratedName, Step>> & { to: number };

export const MIGRATIONS: readonly Migration[] = [
  {
    // A world with no recorded format may hold items that came in with no slug, which would change with their names.
    to: 1,
    Item(source) {
      const slug = slugOf(readText(source.name));
      return valueAt(source, "system.slug") === "" && slug ? { "system.slug": slug } : undefined;
    },
  },
];

/** 0 until a GM has first opened the world. */
export function storedFormat(): number {
  return Number(readSetting(FORMAT_SETTING));
}

/** A world that a later release has saved is left exactly as it is. */
export function requireKnownFormat(): void {
  if (storedFormat() > FORMAT) throw new RuleError("Format.Newer", { stored: storedFormat(), known: FORMAT });
}
