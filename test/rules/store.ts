import { expect } from "vitest";
import { createdUuid } from "../../module/rules/core/changes";
import { planChanges, planUndo } from "../../module/rules/core/ledger";

/** Documents by UUID, written to as the applier writes to Foundry's. */
export class Store {
  constructor(documents) {
    this.documents = structuredClone(documents);
  }

  read = (uuid) => this.documents[uuid];

  apply(changes) {
    return this.write(planChanges(changes, this.read));
  }

  undo(receipts) {
    return this.write(planUndo(receipts, this.read));
  }

  write({ conflicts, updates, creations, deletions, receipts }) {
    expect(conflicts).toEqual([]);
    for (const [uuid, values] of updates) {
      for (const [path, value] of Object.entries(values)) {
        const keys = path.split(".");
        const last = keys.pop();
        keys.reduce((inner, key) => (inner[key] ??= {}), this.documents[uuid])[last] = structuredClone(value);
      }
    }
    for (const creation of creations) this.documents[createdUuid(creation)] = structuredClone(creation.data);
    for (const uuid of deletions) delete this.documents[uuid];
    return receipts;
  }
}
