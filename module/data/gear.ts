import { asset } from "../rules/core/icons";
import { CarriedData } from "./item";

export class GearData extends CarriedData {
  override readonly ruleSet = null;
  override readonly defaultImage: string = asset("icons/tiles/knapsack.svg");

  override get formFields(): string[] {
    return ["quantity"];
  }
}
