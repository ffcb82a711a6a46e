import { choice, integer, text } from "../../foundry/fields";
import { withFields } from "../../foundry/models";
import { asset } from "../../rules/core/icons";
import type { Skill } from "../../rules/keep/fighter";
import { CHARACTERISTICS, MAX_OWN_RANK, shiftedRank, type TraitShift } from "../../rules/keep/traits";
import type { Usage } from "../actor";
import { ItemData } from "../item";

export class SkillData extends withFields(ItemData, () => ({
  rank: integer(1, 0, MAX_OWN_RANK),
  characteristic: choice(CHARACTERISTICS, "agility", "Characteristic.*"),
  speciality: text(),
})) {
  override readonly ruleSet = "keep";
  override readonly defaultImage: string = asset("icons/tiles/skills.svg");
  override readonly isUnique = true;

  override get formFields(): string[] {
    return ["rank", "characteristic", "speciality"];
  }

  override usage(): Usage {
    return { action: "check", declaration: { skill: this.slug } };
  }

  snapshot(shifts: readonly TraitShift[] = []): Skill {
    const { slug, characteristic, rank: own, speciality, parent } = this;
    const rank = shiftedRank(
      own,
      0,
      shifts.filter(({ kind, key }) => kind === "skill" && key === slug),
    );
    const name = speciality ? `${parent.name} (${speciality})` : parent.name;
    return { uuid: parent.uuid, slug, name, own, rank, characteristic };
  }
}
