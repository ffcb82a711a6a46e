folder: { en: Werewolf abilities, ru: Способности оборотней }
defaults: { type: ability, system: { race: werewolf } }
entries:
  rending-claws:
    icon: claw-slashes
    system: { purpose: attack }
    en: |
      Rending Claws
      Your hands change first. They tear through leather, ropes and thin doors.
    ru: |
      Рвущие когти
      Первыми меняются руки. Они рвут кожу, верёвки и тонкие двери.
  wolf-pelt:
    icon: animal-hide
    system: { purpose: defence }
    en: |
      Wolf's Pelt
      Coarse fur rises under the blow. Block anything with it but silver.
    ru: |
      Волчья шкура
      Под ударом встаёт жёсткая шерсть. Ею можно блокировать всё, кроме серебра.
  dread-howl:
    icon: wolf-howl
    system: { purpose: attack }
    en: |
      Dread Howl
      A blow to the mind of one foe who hears it. Someone it brings down has fainted or fled.
    ru: |
      Жуткий вой
      Удар по разуму одного врага, который вас слышит. Сражённый им падает в обморок или бежит.
  keen-scent:
    icon: sniffing-dog
    system: { purpose: dispute }
    en: |
      Keen Scent
      You smell a day-old trail, and fear as well. Set it against hiding and lies.
    ru: |
      Острый нюх
      Вы чуете вчерашний след, а заодно и страх. Помогает против тех, кто прячется или лжёт.
  pounce:
    icon: wolf-head
    system: { purpose: attack }
    en: |
      Pounce
      You cross a yard in one leap and land on your prey. It reaches roofs and balconies too.
    ru: |
      Бросок хищника
      Одним прыжком вы пересекаете двор и обрушиваетесь на добычу. Крыши и балконы тоже не спасут.
  moon-strength:
    icon: moon
    system: { purpose: dispute, isSpell: true }
    en: |
      Strength of the Moon
      Pale light fills your sinews. Use it to hold someone, break a hold or keep a gate shut.
    ru: |
      Лунная мощь
      Жилы наливаются бледным светом. Помогает удержать врага, вырваться или не дать открыть ворота.
