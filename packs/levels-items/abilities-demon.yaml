folder: { en: Demon abilities, ru: Способности демонов }
defaults: { type: ability, system: { race: demon } }
entries:
  pit-fire:
    icon: fire-ray
    system: { purpose: attack, isSpell: true }
    en: |
      Fire of the Pit
      A jet of dark flame, ten paces long, that water does not quench.
    ru: |
      Пламя бездны
      Струя тёмного огня на десять шагов. Вода его не гасит.
  cinder-hide:
    icon: scale-mail
    system: { purpose: defence }
    en: |
      Cinder Hide
      Your skin hardens into hot slag. Block blades and fire with it.
    ru: |
      Шлаковая кожа
      Кожа твердеет и становится горячим шлаком. Ею блокируют клинки и огонь.
  honeyed-offer:
    icon: scroll-quill
    system: { purpose: dispute }
    en: |
      Honeyed Offer
      Win a dispute, and your terms seem fair until they are signed.
    ru: |
      Сладкий посул
      Выиграйте спор — и ваши условия будут казаться честными, пока их не подпишут.
  waking-nightmare:
    icon: screaming
    system: { purpose: attack, isSpell: true }
    en: |
      Waking Nightmare
      You show a foe what they fear most. It is a blow to the mind, so armour is no help.
    ru: |
      Кошмар наяву
      Вы показываете врагу его главный страх. Это удар по разуму, и доспех от него не спасёт.
  smoke-step:
    icon: teleport
    system: { purpose: defence, isSpell: true }
    en: |
      Step Through Smoke
      You vanish and reappear a few paces off, smelling of sulphur. Dodge with it, or pass through bars.
    ru: |
      Шаг сквозь дым
      Вы исчезаете и возникаете в паре шагов, оставив запах серы. Годится, чтобы уклониться или пройти сквозь решётку.
  taste-of-guilt:
    icon: snake-tongue
    system: { purpose: dispute }
    en: |
      Taste of Guilt
      Win a dispute to learn one thing that someone is ashamed of.
    ru: |
      Вкус вины
      Выиграйте спор, чтобы узнать одну вещь, которой собеседник стыдится.
