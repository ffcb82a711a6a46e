/** Roll & Keep: characters, rolls and combat. */
import "../actions/keep";
import { registerDialog } from "../apps/common/declare";
import { ItemSheet } from "../apps/common/item-sheet";
import { AttackDialog } from "../apps/keep/dialogs/attack";
import { CheckDialog } from "../apps/keep/dialogs/check";
import { CharacterSheet, NpcSheet } from "../apps/keep/sheet/sheets";
import { WeaponSheet } from "../apps/keep/weapon-sheet";
import { countMoves } from "../canvas/moves";
import { GroundData } from "../data/ground";
import { ArmourData } from "../data/keep/armour";
import { ConditionData } from "../data/keep/condition";
import { CharacterData, NpcData } from "../data/keep/fighter";
import { SkillData } from "../data/keep/skill";
import { WeaponData } from "../data/keep/weapon";
import { registerSheet } from "../foundry/apps";
import { alwaysShowIcon } from "../foundry/documents";
import { fullKey } from "../foundry/i18n";
import { registerBars, registerModels, registerStatuses } from "../foundry/models";
import { CONDITIONS, STATUSES, statusName } from "../rules/keep/conditions";
import type { Feature } from "./feature";

function statusEffects(): object[] {
  return STATUSES.map((id) => {
    const { img, earned } = CONDITIONS[id];
    const hud = earned ? false : id === "dead" || { actorTypes: ["character", "npc"] };
    return { id, name: fullKey(statusName(id).key), img, type: "condition", hud, ...alwaysShowIcon() };
  });
}

export const keep: Feature = {
  init() {
    registerModels("Actor", { character: CharacterData, npc: NpcData });
    registerModels("Item", { skill: SkillData, weapon: WeaponData, armour: ArmourData });
    registerModels("ActiveEffect", { condition: ConditionData });
    registerModels("RegionBehavior", { ground: GroundData });
    registerSheet("Actor", CharacterSheet, ["character"]);
    registerSheet("Actor", NpcSheet, ["npc"]);
    registerSheet("Item", ItemSheet, ["skill", "armour"]);
    registerSheet("Item", WeaponSheet, ["weapon"]);
    for (const type of ["character", "npc"]) registerBars(type, { bar: ["wounds"], value: ["defence.value"] });
    registerStatuses(statusEffects());
    CONFIG.specialStatusEffects.BLIND = "blinded";
    registerDialog("check", CheckDialog);
    registerDialog("attack", AttackDialog);
  },

  ready() {
    countMoves();
  },
};
