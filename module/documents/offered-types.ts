import { ActorData } from "../data/actor";
import { ItemData } from "../data/item";
import { isOffered } from "../data/settings";
import { blankDocuments, modelOf } from "../foundry/models";

/** The types that a create dialog lists. */
export function offeredTypes(documentName: "Actor" | "Item"): string[] {
  return blankDocuments(documentName)
    .filter((blank) => isOffered((modelOf(blank, ActorData) ?? modelOf(blank, ItemData))?.ruleSet ?? null))
    .map(({ type }) => type);
}
