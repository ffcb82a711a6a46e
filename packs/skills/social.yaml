folder: { en: Among people, ru: Общение }
defaults: { type: skill, system: { rank: 1 } }
entries:
  persuasion:
    icon: conversation
    system: { characteristic: control }
    en: |
      Persuasion
      Winning someone over with reasons or charm.
    ru: |
      Убеждение
      Умение склонить на свою сторону доводами или обаянием.
  deception:
    icon: duality-mask
    system: { characteristic: control }
    en: |
      Deception
      Lying, bluffing and passing for someone else, contested by [Insight](@insight).
    ru: |
      Обман
      Ложь, блеф и умение выдать себя за другого; им противостоит [Проницательность](@insight).
  intimidation:
    icon: angry-eyes
    system: { characteristic: control }
    en: |
      Intimidation
      Getting your way by threats, against the victim's Control. Roll it with Strength to let your size speak.
    ru: |
      Запугивание
      Умение добиться своего угрозами, против Контроля жертвы. Если пугаете статью, бросайте с Силой.
  insight:
    icon: semi-closed-eye
    system: { characteristic: perception }
    en: |
      Insight
      Telling what someone feels, wants or hides.
    ru: |
      Проницательность
      Умение понять, что человек чувствует, чего хочет и что скрывает.
  etiquette:
    icon: wine-glass
    system: { characteristic: control }
    en: |
      Etiquette
      Knowing whom to bow to, and how to refuse without giving offence.
    ru: |
      Этикет
      Знание, кому как кланяться и как отказать, не обидев.
  trade:
    icon: scales
    system: { characteristic: perception }
    en: |
      Trade
      Judging what a thing is worth. Roll it with Control to haggle.
    ru: |
      Торговля
      Умение оценить товар. Чтобы торговаться, бросайте с Контролем.
  performance:
    icon: lyre
    system: { characteristic: control }
    en: |
      Performance
      Holding a crowd with a song, a dance or a tale.
    ru: |
      Выступление
      Умение увлечь публику песней, танцем или рассказом.
  meditation:
    icon: meditation
    system: { characteristic: control }
    en: |
      Meditation
      Stilling the mind through pain, noise or a long vigil.
    ru: |
      Медитация
      Умение успокоить ум вопреки боли, шуму и долгому бдению.
