folder: { en: Learning and crafts, ru: Знания и ремёсла }
defaults: { type: skill, system: { rank: 1 } }
entries:
  investigation:
    icon: magnifying-glass
    system: { characteristic: perception }
    en: |
      Investigation
      Noticing what is out of place and searching for what is hidden. It is your guard against an ambush (COMBAT-8).
    ru: |
      Расследование
      Умение замечать странности и находить спрятанное. Оно же спасает от засады (COMBAT-8).
  medicine:
    icon: medical-pack
    system: { characteristic: perception }
    en: |
      Medicine
      Setting bones and knowing a sickness or a poison by its signs. The GM decides how many wounds a treatment heals
      (WOUND-6).
    ru: |
      Медицина
      Умение вправить кость и узнать болезнь или яд по признакам. Сколько ран снимает лечение, решает мастер (WOUND-6).
  herbalism:
    icon: herbs-bundle
    system: { characteristic: perception }
    en: |
      Herbalism
      Gathering plants and brewing remedies and poisons from them.
    ru: |
      Травничество
      Сбор растений и приготовление из них снадобий и ядов.
  history:
    icon: scroll-unfurled
    system: { characteristic: perception }
    en: |
      History
      Remembering old wars, old families and who built the ruins.
    ru: |
      История
      Память о былых войнах, древних родах и о том, кто построил эти руины.
  realm-lore:
    icon: spell-book
    system: { characteristic: perception }
    en: |
      Realm lore
      What scholars know of [the Six Realms](@rulebook/realms), their dwellers and their magic. It casts no spells.
    ru: |
      Знание Царств
      Всё, что учёным известно о [Шести Царствах](@rulebook/realms), их обитателях и магии. Колдовать не позволяет.
  tactics:
    icon: battle-gear
    system: { characteristic: perception }
    en: |
      Tactics
      Choosing the ground and guessing the enemy's plan. Roll it with Control to lead troops.
    ru: |
      Тактика
      Умение выбрать позицию и разгадать замысел врага. Чтобы командовать, бросайте с Контролем.
  smithing:
    icon: anvil
    system: { characteristic: strength }
    en: |
      Smithing
      Forging and mending tools, weapons and armour.
    ru: |
      Кузнечное дело
      Ковка и починка инструментов, оружия и доспехов.
  craft:
    icon: hammer-nails
    system: { characteristic: agility }
    en: |
      Craft
      A trade of the hands. Name yours as the speciality: carpenter, tailor, jeweller.
    ru: |
      Ремесло
      Любая ручная работа. Укажите свою в специализации: плотник, портной, ювелир.
