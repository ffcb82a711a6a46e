import { flagOf, type AnyDocument } from "./documents";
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
