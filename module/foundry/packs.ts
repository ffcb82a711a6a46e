import { valueAt } from "../rules/core/json";
import { flagOf, flagPath, type AnyDocument } from "./documents";
import { contentLanguage } from "./i18n";
import { SYSTEM_ID } from "./system";

/** Every document of one of the system's compendiums, in both languages. */
export async function packDocuments(name: string): Promise<AnyDocument[]> {
  return ((await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments()) ?? []) as AnyDocument[];
}

/** Those in the user's language. */
export async function localDocuments(name: string): Promise<AnyDocument[]> {
  return (await packDocuments(name)).filter((document) => flagOf(document, "language") === contentLanguage());
}

/** The index entries in the user's language, with these fields; far lighter than the documents. */
export async function localIndex(name: string, fields: string[]): Promise<object[]> {
  const language = flagPath("language");
  const index = await game.packs.get(`${SYSTEM_ID}.${name}`)?.getIndex({ fields: [...fields, language] } as never);
  return [...(index ?? [])].filter((entry) => valueAt(entry, language) === contentLanguage());
}
