import { openSheetAt } from "../../foundry/apps";

import { localDocuments } from "../../foundry/packs";
import { RuleError } from "../../rules/core/errors";

/** Opens the rules journal at the page of a rule's family: `COMBAT-7`, or just `combat`. */
export async function openRule(rule: string): Promise<void> {
  const pageId = (rule.split("-")[0] ?? "").toLowerCase().padEnd(16, "0");
  const journals = await localDocuments("rules");
  const journal = journals.find((entry) => entry instanceof JournalEntry && entry.pages.has(pageId));
  if (!journal) throw new RuleError("Error.NoSuchRule", { rule });
  await openSheetAt(journal, pageId);
}
