import { baseDocument, type Document, imageOf } from "./identity.ts";
import type { Catalogue, Entry } from "./sources.ts";

/** A macro has no description of its own, so the entry's becomes a comment above the script. */
export function makeMacro(entry: Entry, catalogue: Catalogue): Document {
  const { command } = entry.fields;
  if (typeof command !== "string") throw new Error("it has no command");
  return {
    ...baseDocument(entry, catalogue, ["icon", "command"]),
    type: "script",
    scope: "global",
    img: imageOf(entry),
    command: `${entry.text.replace(/^/gm, "// ")}\n${command.trim()}`,
  };
}
