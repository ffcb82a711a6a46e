/** Levels: the light rule set. */
import "../actions/levels/contests";
import "../actions/levels/growth";
import "../actions/levels/upkeep";
import { ItemSheet } from "../apps/common/item-sheet";
import { AbilityData, ArtifactData, LevelSkillData, RaceData } from "../data/levels/items";
import { LevelledData } from "../data/levels/levelled";
import { registerSheet } from "../foundry/apps";
import { registerBars, registerModels } from "../foundry/models";
import type { Feature } from "./feature";

export const levels: Feature = {
  init() {
    registerModels("Actor", { levelled: LevelledData });
    registerModels("Item", {
      race: RaceData,
      ability: AbilityData,
      levelSkill: LevelSkillData,
      artifact: ArtifactData,
    });
    registerSheet("Item", ItemSheet, ["race", "ability", "levelSkill", "artifact"]);
    registerBars("levelled", { bar: ["hp", "power"], value: ["level"] });
  },
};
