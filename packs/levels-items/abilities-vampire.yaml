folder: { en: Vampire abilities, ru: Способности вампиров }
defaults: { type: ability, system: { race: vampire } }
entries:
  crimson-kiss:
    icon: fangs
    system: { purpose: attack }
    en: |
      Crimson Kiss
      A bite that leaves the victim cold and weak. You must be close enough to embrace them.
    ru: |
      Алый поцелуй
      Укус, после которого жертва холодеет и слабеет. Нужно подойти на расстояние объятия.
  mesmeric-gaze:
    icon: psychic-waves
    system: { purpose: dispute, isSpell: true }
    en: |
      Mesmeric Gaze
      Meet someone's eyes and win a dispute: they obey one short order that does them no plain harm.
    ru: |
      Властный взгляд
      Поймайте чужой взгляд и выиграйте спор: жертва исполнит один короткий приказ, если он не вредит ей явно.
  mist-form:
    icon: fog
    system: { purpose: defence, isSpell: true }
    en: |
      Mist Form
      The blow passes through a wisp of fog. Dodge with it, or seep under a door.
    ru: |
      Туманный облик
      Удар проходит сквозь клок тумана. Так можно уклониться или просочиться под дверь.
  bat-swarm:
    icon: swamp-bat
    system: { purpose: attack, isSpell: true }
    en: |
      Swarm of Bats
      Your cloak bursts into wings and teeth that reach anyone in sight and put out candles on the way.
    ru: |
      Стая нетопырей
      Плащ рассыпается крыльями и зубами. Стая достаёт любого, кого вы видите, и по пути гасит свечи.
  night-swiftness:
    icon: sprint
    system: { purpose: defence }
    en: |
      Night Swiftness
      You are simply no longer there. Dodge with it, or win a race to the door.
    ru: |
      Ночная стремительность
      Вас там просто уже нет. Годится, чтобы уклониться или первым успеть к двери.
  shadow-cloak:
    icon: cloak
    system: { purpose: dispute, isSpell: true }
    en: |
      Cloak of Shadows
      Any shadow is deep enough for you. Use it to hide, or to follow someone unnoticed.
    ru: |
      Покров теней
      Вам хватит любой тени. Помогает спрятаться или незаметно идти следом.
