/** The skills that dialogs and links can name, whether or not anyone has them. */
import { itemsOf } from "../../data/item";
import { SkillData } from "../../data/keep/skill";
import { byName } from "../../foundry/i18n";
import { modelsAmong } from "../../foundry/models";
import { localDocuments } from "../../foundry/packs";

let listed: Promise<SkillData[]> | undefined;

export function compendiumSkills(): Promise<SkillData[]> {
  return (listed ??= localDocuments("skills").then((documents) => modelsAmong(documents, SkillData)));
}

/** One for each slug, by name. Of those with the same slug, the last one counts. */
export function distinctSkills(skills: SkillData[]): SkillData[] {
  return [...new Map(skills.map((skill) => [skill.slug, skill])).values()].sort((a, b) => byName(a.parent, b.parent));
}

export function skillsOf(actors: Actor[]): SkillData[] {
  return distinctSkills(actors.flatMap((actor) => itemsOf(actor, SkillData)).filter(({ rank }) => rank > 0));
}
