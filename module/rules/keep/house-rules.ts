import type { SettingSpecs } from "../core/settings";

export interface HouseRules {
  characteristicRollsExplode: boolean;
  playersMayRetry: boolean;
  damageExplodes: "skilled" | "always" | "never";
  rollLocations: boolean;
  restHealing: number;
  fatigueByClock: boolean;
  fearEffect: "penalty" | "marker";
}

export const HOUSE_RULES: SettingSpecs<HouseRules> = {
  characteristicRollsExplode: { rule: "ROLL-3", initial: false },
  playersMayRetry: { rule: "ROLL-6", initial: true },
  damageExplodes: { rule: "ROLL-7", initial: "skilled", choices: ["skilled", "always", "never"] },
  rollLocations: { rule: "ROLL-8", initial: true },
  restHealing: { rule: "WOUND-6", initial: 2, min: 0, max: 100 },
  fatigueByClock: { rule: "CONDITION-5", initial: false },
  fearEffect: { rule: "CONDITION-10", initial: "penalty", choices: ["penalty", "marker"] },
};
