folder: { en: Fae abilities, ru: Способности фейри }
defaults: { type: ability, system: { race: fae } }
entries:
  borrowed-face:
    icon: duality-mask
    system: { purpose: dispute, isSpell: true }
    en: |
      Borrowed Face
      You look like anyone you have met until the next dawn. Roll it against whoever has cause to doubt.
    ru: |
      Чужое лицо
      До рассвета вы выглядите как любой, кого встречали. Бросайте против того, у кого есть повод усомниться.
  thorn-snare:
    icon: thorny-vine
    system: { purpose: attack, isSpell: true }
    en: |
      Thorn Snare
      Briars burst from any soil or timber and close on your foe.
    ru: |
      Терновые силки
      Из земли или дерева вырывается тёрн и смыкается на враге.
  marsh-lights:
    icon: candle-light
    system: { purpose: dispute, isSpell: true }
    en: |
      Marsh Lights
      Little lights beckon. Win a dispute, and a traveller or a sentry follows them where you wish.
    ru: |
      Болотные огни
      Огоньки манят за собой. Выиграйте спор — и путник или часовой уйдёт за ними, куда вам нужно.
  leaf-whirl:
    icon: falling-leaf
    system: { purpose: defence, isSpell: true }
    en: |
      Whirl of Leaves
      Where you stood there is only a gust of leaves. Dodge anything with it but cold iron.
    ru: |
      Вихрь листьев
      На вашем месте остаётся лишь ворох листвы. Так можно уклониться от всего, кроме холодного железа.
  flint-dart:
    icon: arrowhead
    system: { purpose: attack }
    en: |
      Flint Dart
      A sliver of stone flies as far as a bow would send it. It leaves no mark, only a deep ache.
    ru: |
      Кремнёвая стрелка
      Осколок камня летит на выстрел из лука. Следа не остаётся, только глухая боль.
  drowsy-song:
    icon: harp
    system: { purpose: attack, isSpell: true }
    en: |
      Drowsy Song
      A blow to the mind that feels like a lullaby. Someone it brings down sleeps until woken.
    ru: |
      Сонная песня
      Удар по разуму, похожий на колыбельную. Сражённый ею спит, пока не разбудят.
