import { visibleParties } from "../../data/party";
import { openSheet } from "../../foundry/apps";
import { fullKey } from "../../foundry/i18n";
import { attempt } from "../../foundry/notify";
import { SYSTEM_ID } from "../../foundry/system";
import { RuleError } from "../../rules/core/errors";

/** The user's own party, or else the first that they can see. */
export async function openParty(): Promise<void> {
  await attempt(() => {
    const [party] = visibleParties();
    if (!party) throw new RuleError("Party.None");
    return openSheet(party.parent);
  });
}

export function bindPartyKey(): void {
  game.keybindings.register(SYSTEM_ID, "party", {
    name: fullKey("Party.Open"),
    editable: [{ key: "KeyP" }],
    onDown() {
      void openParty();
      return true;
    },
  });
}
