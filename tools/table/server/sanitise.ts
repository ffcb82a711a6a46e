import sanitizeHtml from "sanitize-html";
import { eachEmbedded } from "../shared/documents.ts";
import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../shared/html.ts";
import { bareKey, type Data, isObject, textOf } from "../shared/objects.ts";
import type { Manifest } from "../shared/protocol.ts";

const OPTIONS = {
  allowedTags: ALLOWED_TAGS,
  allowedAttributes: ALLOWED_ATTRIBUTES,
  allowedSchemes: ALLOWED_SCHEMES,
  parseStyleAttributes: false,
};

const CORE_HTML: Record<string, string[] | undefined> = {
  ChatMessage: ["content", "flavor"],
  ActiveEffect: ["description"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

function cleanPath(data: Data, [step, ...rest]: string[]): void {
  for (const [key, value] of Object.entries(data)) {
    if (step !== "*" && bareKey(key) !== step) continue;
    if (rest.length && isObject(value)) cleanPath(value, rest);
    else if (!rest.length && typeof value === "string") data[key] = sanitizeHtml(value, OPTIONS);
  }
}

/** Cleans core's HTML fields and those that the manifest declares, and no others. */
export function sanitise(manifest: Manifest, type: string, data: Data, subtype = data.type): void {
  const declared = manifest.documentTypes?.[type]?.[textOf(subtype)]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML[type] ?? []), ...declared.map((field) => `system.${field}`)]) {
    cleanPath(data, path.split("."));
  }
  eachEmbedded(type, data, (childType, child) => sanitise(manifest, childType, child));
}
