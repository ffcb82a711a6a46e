entries:
  hit-location:
    icon: human-target
    formula: 1d100
    en: |
      Hit location
      Where a blow lands (ROLL-8). Attacks roll this for themselves; use the table for traps and falling rocks.
    ru: |
      Место попадания
      Куда пришёлся удар (ROLL-8). Атаки бросают это сами; таблица пригодится для ловушек и камнепадов.
    results:
      1-50:
        icon: muscular-torso
        en: |
          Torso
          Ordinary wounds.
        ru: |
          Торс
          Обычные раны.
      51-60:
        icon: leg
        en: |
          Right leg
          It may slow the victim down.
        ru: |
          Правая нога
          Может помешать двигаться.
      61-70:
        icon: leg
        en: |
          Left leg
          It may slow the victim down.
        ru: |
          Левая нога
          Может помешать двигаться.
      71-80:
        icon: biceps
        en: |
          Right arm
          The hand may drop what it holds, or be unable to hold anything.
        ru: |
          Правая рука
          Рука может выронить предмет или вовсе отказать.
      81-90:
        icon: biceps
        en: |
          Left arm
          The hand may drop what it holds, or be unable to hold anything.
        ru: |
          Левая рука
          Рука может выронить предмет или вовсе отказать.
      91-95:
        icon: skull-crack
        en: |
          Skull
          Double wounds.
        ru: |
          Череп
          Раны удваиваются.
      96-97:
        icon: lips
        en: |
          Mouth
          Double wounds, and speech may suffer.
        ru: |
          Рот
          Раны удваиваются; может пострадать речь.
      98-98:
        icon: human-ear
        en: |
          Ears
          Double wounds, and hearing may suffer.
        ru: |
          Уши
          Раны удваиваются; может пострадать слух.
      99-99:
        icon: eyeball
        en: |
          Eyes
          Double wounds, and sight may suffer.
        ru: |
          Глаза
          Раны удваиваются; может пострадать зрение.
      100-100:
        icon: headshot
        en: |
          Headshot
          Four times the wounds.
        ru: |
          Хедшот
          Раны учетверяются.
