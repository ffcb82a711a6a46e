folder: { en: Heroes, ru: Герои }
defaults:
  type: levelled
  token: { actorLink: true, disposition: 1, bar1: { attribute: hp }, bar2: { attribute: power } }
entries:
  yaroslava:
    icon: witch-face
    system:
      level: 3
      levelRolled: true
      hp: { value: 15 }
      power: { value: 15 }
    items:
      human: {}
      spark-lash: {}
      chalk-circle: {}
      second-sight: {}
      old-lore: {}
      rowan-staff: {}
    en: |
      Yaroslava
      A village witch who is sent for when the priest has given up. Her power points return four times a day
      (LEVEL-4), so she can afford intensity 3.
    ru: |
      Ярослава
      Деревенская ведунья, за которой посылают, когда отступился священник. Очки силы возвращаются к ней четырежды в
      сутки (LEVEL-4), так что интенсивность 3 ей по карману.
  vuk:
    icon: werewolf
    system:
      level: 3
      levelRolled: true
      hp: { value: 15 }
      power: { value: 15 }
    items:
      werewolf: {}
      rending-claws: {}
      wolf-pelt: {}
      keen-scent: {}
      brawling: {}
      moth-cloak: {}
    en: |
      Vuk
      A shepherd who has never lost a sheep, and does not say why. He heals quickly but regains power slowly: let his
      fists do the small work.
    ru: |
      Вук
      Пастух, который не потерял ни одной овцы и не объясняет почему. Раны на нём заживают быстро, а сила копится
      долго: с мелочью пусть справляются кулаки.
