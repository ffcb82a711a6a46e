import type { SettingSpec, SettingSpecs } from "../core/settings";

export interface LevelsRules {
  defenderHurts: boolean;
  undefendedPenalty: number;
  powerStrain: boolean;
  priceOfLevel: number;
  priceOfSkill: number;
  priceOfOwnAbility: number;
  priceOfForeignAbility: number;
  priceOfImprovement: number;
  priceOfArtifactPower: number;
}

const multiplier = (initial: number): SettingSpec<number> => ({ rule: "LEVEL-14", initial, min: 0, max: 1000 });

export const LEVELS_RULES: SettingSpecs<LevelsRules> = {
  defenderHurts: { rule: "LEVEL-9", initial: false },
  undefendedPenalty: { rule: "LEVEL-12", initial: -4, min: -100, max: 100 },
  powerStrain: { rule: "LEVEL-13", initial: true },
  priceOfLevel: multiplier(10),
  priceOfSkill: multiplier(3),
  priceOfOwnAbility: multiplier(5),
  priceOfForeignAbility: multiplier(7),
  priceOfImprovement: multiplier(5),
  priceOfArtifactPower: multiplier(7),
};
