/** The compendiums' skills and Forms by slug, so that a spell can name those that its caster does not know. */
import { localIndex } from "../../foundry/packs";
import { valueAt } from "../../rules/core/json";
import { readText } from "../../rules/core/read";

export interface CatalogueEntry {
  name: string;
  /** `form`, a skill's part in magic, or `skill` for one that has none. */
  sort: string;
}

export const catalogue = new Map<string, CatalogueEntry>();

export function knownName(slug: string): string | undefined {
  return catalogue.get(slug)?.name;
}

export async function readCatalogue(): Promise<void> {
  const indexes = await Promise.all(["skills", "magic"].map((pack) => localIndex(pack, ["system.slug", "system.art"])));
  for (const entry of indexes.flat()) {
    const [name = "", type = "", slug = "", art] = ["name", "type", "system.slug", "system.art"].map((path) =>
      readText(valueAt(entry, path)),
    );
    if (type === "skill" || type === "form") catalogue.set(slug, { name, sort: art || type });
  }
}
