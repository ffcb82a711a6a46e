folder: { en: Languages of the Realms, ru: Языки Царств }
defaults: { type: language }
entries:
  language-of-being:
    icon: world
    system: { realm: being }
    en: |
      Language of Being
      The true names of the everyday world. System magic and Kevrein need it there (MAGIC-16).
    ru: |
      Язык Сущего
      Истинные имена обыденного мира. Без него там не работают Системная магия и Кевреин (MAGIC-16).
  language-of-the-heavens:
    icon: heaven-gate
    system: { realm: heavens }
    en: |
      Language of the Heavens
      More sung than spoken. System magic and Kevrein need it there (MAGIC-16).
    ru: |
      Язык Небес
      На нём скорее поют, чем говорят. Без него там не работают Системная магия и Кевреин (MAGIC-16).
  language-of-the-underworld:
    icon: devil-mask
    system: { realm: underworld }
    en: |
      Language of the Underworld
      Every sentence of it sounds like a contract. System magic and Kevrein need it there (MAGIC-16).
    ru: |
      Язык Преисподней
      Любая фраза на нём звучит как договор. Без него там не работают Системная магия и Кевреин (MAGIC-16).
  language-of-the-bounds:
    icon: magic-portal
    system: { realm: bounds }
    en: |
      Language of the Bounds
      A speech of few words and long silences. System magic and Kevrein need it there (MAGIC-16).
    ru: |
      Язык Пределов
      В нём мало слов и много молчания. Без него там не работают Системная магия и Кевреин (MAGIC-16).
  language-of-madness:
    icon: brain-freeze
    system: { realm: madness }
    en: |
      Language of Madness
      Its grammar changes while one is speaking. System magic and Kevrein need it there (MAGIC-16).
    ru: |
      Язык Безумия
      Его грамматика меняется, пока говоришь. Без него там не работают Системная магия и Кевреин (MAGIC-16).
  language-of-glamour:
    icon: fairy
    system: { realm: glamour }
    en: |
      Language of Glamour
      Nothing in it means only one thing. System magic and Kevrein need it there (MAGIC-16).
    ru: |
      Язык Чар
      В нём нет слов с одним значением. Без него там не работают Системная магия и Кевреин (MAGIC-16).
