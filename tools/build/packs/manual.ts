import { format } from "prettier";
import { sectionTitle } from "./journals.ts";
import { entriesOf, lookUp, readCatalogue } from "./sources.ts";
import { RULEBOOK } from "./text.ts";

export const MANUAL = "docs/rules.md";

/** The English rules journal as a page of the manual. */
export async function rulesManual(): Promise<string> {
  const book = lookUp(readCatalogue("en"), RULEBOOK);
  const pages = entriesOf(book.fields.pages).flatMap((page) => [
    `## ${page.name}`,
    page.text,
    ...entriesOf(page.fields.sections).flatMap((section) => [`### ${sectionTitle(section)}`, section.text]),
  ]);
  const markdown = ["<!-- Written by `npm run docs` from packs/rules/. -->", `# ${book.name}`, ...pages]
    .join("\n\n")
    .replace(/\[\[\/r\s([^\]]+)\]\]/g, "`$1`")
    .replace(/\[([^[\]]+)\]\(@[\w/-]+\)/g, "$1");
  return format(markdown, { parser: "markdown", proseWrap: "always", printWidth: 120 });
}
