/** The races, abilities, skills and artifacts that a player can choose from. */
import { itemsOf, lastSort, type ItemData } from "../../data/item";
import { RaceData } from "../../data/levels/items";
import { createIn, erase, sourceOf } from "../../foundry/documents";
import { loadItems } from "../common/catalogue";

export async function loadCatalogue(): Promise<ItemData[]> {
  return (await loadItems("levels-items")).filter(({ ruleSet }) => ruleSet === "levels");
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
  const sort = lastSort(actor);
  await createIn(actor, "Item", [{ name, type, img, system, sort }]);
  if (item instanceof RaceData) await dropOtherRaces(actor, item.slug);
}
