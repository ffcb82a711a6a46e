import { SkillData } from "../../data/keep/skill";
import { byName } from "../../foundry/i18n";
import { modelsAmong } from "../../foundry/models";
import { localDocuments } from "../../foundry/packs";
import { blankOption, type FieldView } from "../common/fields";
import { BaseItemSheet } from "../common/item-sheet";

/** Offers skills by name, though a weapon stores its skill's slug. */
export class WeaponSheet extends BaseItemSheet {
  protected override async fields(): Promise<FieldView[]> {
    const items = [...(await localDocuments("skills")), ...game.items, ...(this.document.actor?.items ?? [])];
    const names = new Map(modelsAmong(items, SkillData).map(({ slug, parent }) => [slug, parent.name]));
    return (await super.fields()).map((field) => {
      if (field.name !== "system.skill") return field;
      if (field.value && !names.has(field.value)) names.set(field.value, field.value);
      const skills = [...names]
        .map(([value, name]) => ({ value, name }))
        .sort(byName)
        .map(({ value, name }) => ({ value, label: name }));
      const options = [blankOption("Common.None"), ...skills].map((option) => ({
        ...option,
        selected: option.value === field.value,
      }));
      return { ...field, isSelect: true, options };
    });
  }
}
