/** The races, abilities, skills and artifacts that a player can choose from. */
import { ItemData, itemsOf } from "../../data/item";
import { RaceData } from "../../data/levels/items";
import { createIn, erase, sourceOf } from "../../foundry/documents";
import { byName } from "../../foundry/i18n";
import { modelsAmong } from "../../foundry/models";
import { localDocuments } from "../../foundry/packs";

/** The system's own in the user's language, and those of the world, which replace any with the same slug. */
export async function loadCatalogue(): Promise<ItemData[]> {
  const items = modelsAmong(
    [...(await localDocuments("levels-items")), ...game.items.filter((item) => item.visible)],
    ItemData,
  );
  const unique = new Map(items.map((item) => [`${item.parent.type}:${item.slug}`, item]));
  return [...unique.values()].filter(({ ruleSet }) => ruleSet === "levels").sort((a, b) => byName(a.parent, b.parent));
}

export function raceName(catalogue: readonly ItemData[], slug: string): string {
  return catalogue.find((item) => item instanceof RaceData && item.slug === slug)?.parent.name ?? slug;
}

/** A character has one race: the one that it has just been given. */
export async function dropOtherRaces(actor: Actor, kept: string): Promise<void> {
  const races = itemsOf(actor, RaceData);
  if (races.some(({ slug }) => slug === kept))
    for (const race of races) if (race.slug !== kept) await erase(race.parent);
}

export async function give(actor: Actor, item: ItemData): Promise<void> {
  const { name, type, img, system } = sourceOf(item.parent);
  const sort = Math.max(0, ...actor.items.map((own) => own.sort)) + CONST.SORT_INTEGER_DENSITY;
  await createIn(actor, "Item", [{ name, type, img, system, sort }]);
  if (item instanceof RaceData) await dropOtherRaces(actor, item.slug);
}
