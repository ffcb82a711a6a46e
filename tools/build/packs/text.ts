import { marked } from "marked";
import { pageId, uuidOf } from "./identity.ts";
import { type Catalogue, entriesOf, lookUp, record } from "./sources.ts";

export const RULEBOOK = "rulebook";
export const RULE_ID = /\b[A-Z]{4,}-\d+\b/g;

function address(catalogue: Catalogue, slug: string, page?: string): string {
  const entry = lookUp(catalogue, slug);
  const uuid = uuidOf(entry, catalogue.language);
  if (page === undefined) return uuid;
  if (!(page in record(entry.fields.pages))) throw new Error(`"${slug}" has no page "${page}"`);
  return `${uuid}.JournalEntryPage.${pageId(page)}`;
}

function ruleAddress(catalogue: Catalogue, rule: string): string {
  const pages = entriesOf(lookUp(catalogue, RULEBOOK).fields.pages);
  const page = pages.find(({ fields }) => rule in record(fields.sections));
  if (!page) throw new Error(`there is no rule ${rule}`);
  return address(catalogue, RULEBOOK, page.slug);
}

/** Markdown to HTML. A rule's id, `[label](@slug)` and `[label](@slug/page)` become Foundry's links. */
export function toHtml(markdown: string, catalogue: Catalogue): string {
  const linked = markdown
    .replace(RULE_ID, (rule) => `@UUID[${ruleAddress(catalogue, rule)}]{${rule}}`)
    .replace(
      /\[([^[\]]+)\]\(@([\w-]+)(?:\/([\w-]+))?\)/g,
      (_, label: string, slug: string, page?: string) => `@UUID[${address(catalogue, slug, page)}]{${label}}`,
    );
  // Foundry finds neither a link nor an inline roll that is wrapped over two lines.
  return marked
    .parse(linked, { async: false })
    .replace(/>\n(?=<|$)/g, ">")
    .replaceAll("\n", " ");
}
