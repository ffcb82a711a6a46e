/** Levels: the light rule set. */
import { COMBAT_VIEWS } from "../apps/combat/registry";
import { registerDialog } from "../apps/common/declare";
import { BaseItemSheet } from "../apps/common/item-sheet";
import { followOfferedRuleSets } from "../apps/common/offered";
import { BuyDialog } from "../apps/levels/buy-dialog";
import { AttackDialog, DisputeDialog } from "../apps/levels/contest-dialogs";
import { AbilitySheet, ArtifactSheet } from "../apps/levels/item-sheets";
import { PlanDialog } from "../apps/levels/plan-dialog";
import { LevelledSheet } from "../apps/levels/sheet";
import { LEVELS_LINE } from "../apps/levels/tracker";
import { PointsDialog, RestDialog } from "../apps/levels/upkeep-dialogs";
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
    registerSheet("Actor", LevelledSheet, ["levelled"]);
    registerSheet("Item", BaseItemSheet, ["race", "levelSkill"]);
    registerSheet("Item", AbilitySheet, ["ability"]);
    registerSheet("Item", ArtifactSheet, ["artifact"]);
    registerBars("levelled", { bar: ["hp", "power"], value: ["level"] });
    registerDialog("levelsAttack", AttackDialog);
    registerDialog("levelsDispute", DisputeDialog);
    registerDialog("levelsPlan", PlanDialog);
    registerDialog("levelsPoints", PointsDialog);
    registerDialog("levelsRest", RestDialog);
    registerDialog("levelsBuy", BuyDialog);
    COMBAT_VIEWS.set("levels", LEVELS_LINE);
  },

  ready() {
    followOfferedRuleSets();
  },
};
