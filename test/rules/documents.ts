/** A world of stored documents for the rules' tests, in which changes are applied and undone as the applier would. */
import { createdUuid } from "../../module/rules/core/changes";
import { inverseOf, planChanges } from "../../module/rules/core/ledger";

export function worldOf(documents) {
  const stored = new Map(Object.entries(structuredClone(documents)));
  /** Writes nothing if any line conflicts. */
  const apply = (changes) => {
    const plan = planChanges(changes, (uuid) => stored.get(uuid));
    if (plan.conflicts.length) return plan;
    for (const [uuid, values] of plan.updates)
      for (const [path, value] of Object.entries(values)) {
        const keys = path.split(".");
        keys.slice(0, -1).reduce((inner, key) => inner[key], stored.get(uuid))[keys.at(-1)] = value;
      }
    for (const made of plan.creations) stored.set(createdUuid(made), { ...made.data, name: made.name });
    for (const uuid of plan.deletions) stored.delete(uuid);
    return plan;
  };
  const itemsOf = (owner) => [...stored].filter(([uuid]) => uuid.startsWith(`${owner}.Item.`));
  return { stored, apply, itemsOf, undo: ({ receipts }) => apply(inverseOf(receipts)) };
}
