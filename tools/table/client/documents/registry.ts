import { CORE_SUBTYPES, EMBEDDED, WORLD_COLLECTIONS } from "../../shared/documents.ts";
import { type Data, dataOf } from "../../shared/objects.ts";
import { CONFIG, game } from "../core/state.ts";
import type { DocumentConfig } from "../config.ts";
import type { Document } from "./document.ts";

export function configOf(type: string): DocumentConfig {
  const config = dataOf(CONFIG)[type] as DocumentConfig | undefined;
  if (!config) throw new Error(`Practice table: ${type} documents are not provided.`);
  return config;
}

export const getDocumentClass = (type: string): typeof Document => configOf(type).documentClass;

export const subtypesOf = (type: string): string[] => [
  ...new Set([...(CORE_SUBTYPES[type] ?? []), ...Object.keys(game.system.documentTypes?.[type] ?? {})]),
];

export function parseUuid(uuid: string, { relative }: { relative?: Document | undefined } = {}) {
  const absolute = relative && uuid.startsWith(".") ? resolveRelative(uuid, relative) : uuid;
  const steps = absolute.split(".");
  const pack = steps[0] === "Compendium" ? game.packs.get(steps.splice(0, 3).slice(1).join(".")) : undefined;
  const [primaryType = "", primaryId = "", ...embedded] = steps;
  const collection = absolute.startsWith("Compendium.") ? pack : game.collections.get(primaryType);
  const [type, id] = steps.slice(-2);
  return { uuid: absolute, type, id, collection, pack, embedded, primaryType, primaryId, documentId: primaryId };
}

function resolveRelative(uuid: string, to: Document): string {
  const sibling = uuid.lastIndexOf(".") === 0;
  return sibling ? to.uuid.replace(/\.[^.]+$/, uuid) : `${to.uuid}${uuid}`;
}

export function descend(root: Document | undefined, [type, id, ...rest]: string[]): Document | undefined {
  if (!root || !type || !id) return root;
  const holds = EMBEDDED[root.documentName]?.[type] ?? (root.documentName === "Token" && type === "Actor");
  return holds ? descend(root.getEmbeddedDocument(type, id), rest) : undefined;
}

export async function fromUuid(uuid: string | null | undefined, options = {}): Promise<Document | null> {
  if (!uuid) return null;
  const { collection, pack, primaryId, embedded } = parseUuid(uuid, options);
  return descend(pack ? await pack.getDocument(primaryId) : collection?.get(primaryId), embedded) ?? null;
}

/** Foundry's pack cache expires, so a pack document is only ever promised as its index entry. */
export function fromUuidSync(
  uuid: string | null | undefined,
  options: { strict?: boolean; relative?: Document | undefined } = {},
): Document | Data | null {
  if (!uuid) return null;
  const { collection, pack, primaryId, embedded } = parseUuid(uuid, options);
  if (!pack) return descend(collection?.get(primaryId), embedded) ?? null;
  if (!embedded.length) return pack.index.get(primaryId) ?? null;
  if (options.strict === false) return null;
  throw new Error(`fromUuidSync cannot resolve the embedded compendium document ${uuid}.`);
}

export const collectionNameOf = (type: string, parentType?: string): string =>
  (parentType ? EMBEDDED[parentType]?.[type] : WORLD_COLLECTIONS[type]) ?? "";
