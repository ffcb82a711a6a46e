import type { Starter } from "../table/server/seed.ts";

/** All that the practice table is told about Six Realms. */
export const STARTER: Starter = {
  pack: "adventures",
  adventureIds: { en: "sixRealmsStarter", ru: "sixRealmsStartRu" },
  characters: { "Player 1": "starterHeroOne00", "Player 2": "starterHeroTwo00" },
  hintKey: "SIXREALMS.Starter.Hint",
};
