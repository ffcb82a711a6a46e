/** The only code that turns changes into writes. */
import {
  alwaysShowIcon,
  createIn,
  erase,
  findDocument,
  flagOf,
  flagPath,
  hasRight,
  isCombatant,
  sourceOf,
  write,
  type AnyDocument,
} from "../foundry/documents";
import { say } from "../foundry/i18n";
import { changedUuid, CLOCK, writtenUuid, type Change } from "../rules/core/changes";
import { RuleError } from "../rules/core/errors";
import type { JsonObject } from "../rules/core/json";
import { planChanges, type Plan } from "../rules/core/ledger";
import { readTexts } from "../rules/core/read";

/** Each document remembers the last operations that wrote to it, so that one which was cut off is not doubled. */
const OPERATIONS = "operations";
const OPERATIONS_KEPT = 24;

function readStored(uuid: string): JsonObject | undefined {
  if (uuid === CLOCK) return { time: game.time.worldTime };
  const document = findDocument(uuid);
  return document ? sourceOf(document) : undefined;
}

export function plan(changes: readonly Change[]): Plan {
  return planChanges(changes, readStored);
}

export function mayWrite(user: User, changes: readonly Change[]): boolean {
  return changes.every((change) => hasRight(user, findDocument(writtenUuid(change))));
}

/** With no GM to put them in order, two players who share a document could overwrite each other's change. */
export function mayApply(changes: readonly Change[]): boolean {
  const isShared = (user: User): boolean =>
    user.active && !user.isSelf && changes.some((change) => mayWrite(user, [change]));
  return game.user.isGM || (mayWrite(game.user, changes) && !game.users.some(isShared));
}

const operationsOn = (document: AnyDocument): string[] => readTexts(flagOf(document, OPERATIONS));

/** The changes whose document the operation has not reached. */
export function unfinished(changes: readonly Change[], operation: string): Change[] {
  const created = new Set(changes.filter(({ op }) => op === "create").map(changedUuid));
  const last = new Map(changes.map((change) => [changedUuid(change), change.op]));
  return changes.filter((change) => {
    const uuid = changedUuid(change);
    // The clock is only ever set, which is safe to repeat.
    if (uuid === CLOCK) return true;
    const document = findDocument(uuid);
    if (last.get(uuid) === "delete") return document !== null;
    return created.has(uuid) ? document === null : document !== null && !operationsOn(document).includes(operation);
  });
}

/** Foundry moves the turn along with its combatant, but a round that has only begun must start at the top of the new order. */
function writeOptions(document: AnyDocument): object {
  return isCombatant(document) && document.parent.turn === 0 ? { turnEvents: false, combatTurn: 0 } : {};
}

/** The token that a document belongs to, or else its topmost document. */
function ownerOf(uuid: string): string {
  return /^Scene\.\w+\.Token\.\w+|^\w+\.\w+/.exec(uuid)?.[0] ?? uuid;
}

/**
 * One owner's writes go in order, and different owners' side by side, so that Foundry redraws once for a crowd and not
 * once for each. A failure is thrown when all have ended.
 */
async function writeEach<Entry>(
  entries: Iterable<Entry>,
  uuidOf: (entry: Entry) => string,
  writeOne: (entry: Entry) => Promise<unknown>,
): Promise<void> {
  const lanes = new Map<string, Promise<unknown>>();
  for (const entry of entries) {
    const owner = ownerOf(uuidOf(entry));
    lanes.set(
      owner,
      (lanes.get(owner) ?? Promise.resolve()).then(() => writeOne(entry)),
    );
  }
  await Promise.allSettled(lanes.values());
  await Promise.all(lanes.values());
}

/** @param beforeEach Throws to stop the writes, as when another GM has taken over. */
export async function writePlan(
  { updates, creations, deletions }: Plan,
  operation: string,
  beforeEach: () => void,
): Promise<void> {
  await writeEach(
    updates,
    ([uuid]) => uuid,
    async ([uuid, values]) => {
      const document = findDocument(uuid);
      if (!document) return;
      beforeEach();
      const operations = [...operationsOn(document), operation].slice(-OPERATIONS_KEPT);
      const isWritten = await write(
        document,
        { ...values, [flagPath(OPERATIONS)]: operations },
        writeOptions(document),
      );
      if (!isWritten && !operationsOn(document).includes(operation))
        throw new RuleError("Error.WriteRefused", { name: document.name ?? uuid });
    },
  );
  await writeEach(
    creations,
    ({ parent }) => parent,
    async ({ parent, document, id, name, data }) => {
      const owner = findDocument(parent);
      beforeEach();
      const shown = document === "ActiveEffect" ? alwaysShowIcon() : {};
      if (owner) await createIn(owner, document, [{ ...shown, ...data, _id: id, name: say(name) }], { keepId: true });
    },
  );
  await writeEach(
    deletions,
    (uuid) => uuid,
    async (uuid) => {
      const document = findDocument(uuid);
      beforeEach();
      if (document) await erase(document);
    },
  );
  // Last, so that whatever follows the clock finds everyone brought up to it already.
  const time = updates.get(CLOCK)?.time;
  if (typeof time !== "number") return;
  beforeEach();
  await game.time.advance(time - game.time.worldTime);
}
