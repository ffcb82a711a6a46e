folder: { en: Human abilities, ru: Способности людей }
defaults: { type: ability, system: { race: human } }
entries:
  spark-lash:
    icon: lightning-arc
    system: { purpose: attack, isSpell: true }
    en: |
      Spark Lash
      A whip of lightning cracks from your fingers at anyone within a room's length. It also sets dry things alight.
    ru: |
      Искровой хлыст
      С пальцев срывается плеть из молний и достаёт любого в пределах комнаты. Сухое от неё загорается.
  chalk-circle:
    icon: magic-shield
    system: { purpose: defence, isSpell: true }
    en: |
      Chalk Circle
      A line drawn in one sweep turns aside claws and curses. Block with it while you stand your ground.
    ru: |
      Меловой круг
      Черта, проведённая одним взмахом, отводит когти и проклятия. Годится для блока, пока вы стоите на месте.
  banishing-word:
    icon: holy-symbol
    system: { purpose: attack, isSpell: true }
    en: |
      Banishing Word
      An old formula that burns whatever does not belong in this world. The target must hear it.
    ru: |
      Слово изгнания
      Старинная формула жжёт всё, чему не место в этом мире. Цель должна её услышать.
  true-strike:
    icon: bullseye
    system: { purpose: attack }
    en: |
      True Strike
      Years of drill put a blade or a bolt exactly in the gap. Use it with any weapon in hand.
    ru: |
      Верный удар
      Годы выучки направляют клинок или болт точно в брешь. Работает с любым оружием в руках.
  iron-will:
    icon: brain
    system: { purpose: defence }
    en: |
      Iron Will
      You know which thoughts are yours. Answer charms, terror and other blows to the mind with it.
    ru: |
      Железная воля
      Вы знаете, какие мысли ваши. Отвечайте ею на чары, ужас и прочие удары по разуму.
  second-sight:
    icon: third-eye
    system: { purpose: dispute, isSpell: true }
    en: |
      Second Sight
      For a few breaths you see things as they are. Set it against a disguise, an illusion or someone unseen.
    ru: |
      Второе зрение
      Несколько мгновений вы видите всё как есть. Помогает в споре с личиной, мороком или невидимкой.
