import { defineSettings } from "../foundry/settings";
import { HOUSE_RULES } from "../rules/keep/house-rules";

interface TableRules {
  applyResults: "atOnce" | "byGm";
  playersMayBreakRules: boolean;
  showDefence: boolean;
}

/** How the table is run, whichever rule set it plays. */
export const tableRules = defineSettings<TableRules>({
  applyResults: { initial: "atOnce", choices: ["atOnce", "byGm"] },
  playersMayBreakRules: { initial: true },
  showDefence: { initial: true },
});

export const houseRules = defineSettings(HOUSE_RULES);
