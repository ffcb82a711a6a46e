en: |
  Rolls
  Which dice to pick up, and what to compare them with.
ru: |
  Броски
  Какие кости брать и с чем сравнивать результат.
sections:
  ROLL-1:
    en: |
      Skill roll
      Throw as many dice as your characteristic and skill together, and keep as many as the characteristic. Tens
      explode. With Agility 3 and Swords 2 you roll [[/r 5k3]].
    ru: |
      Бросок навыка
      Бросьте столько костей, сколько дают вместе характеристика и навык, а оставьте столько, какова характеристика.
      Десятки взрываются. С Ловкостью 3 и Мечами 2 вы бросаете [[/r 5k3]].
  ROLL-2:
    en: |
      Without a skill
      Lacking the skill, throw as many dice as the characteristic and keep them all. Nothing explodes, so Agility 3 is
      simply [[/r 3k3n]]: the closing letter turns explosions off.
    ru: |
      Без навыка
      Если навыка нет, бросьте столько костей, какова характеристика, и оставьте все. Они не взрываются, так что
      Ловкость 3 — это просто [[/r 3k3n]]: буква в конце отключает взрывы.
  ROLL-3:
    en: |
      Characteristic roll
      A test of bare muscle or will uses the pool of ROLL-2.

      **Setting.** Whether its tens explode (no, since no skill takes part).
    ru: |
      Бросок характеристики
      Проверка одной лишь силы или воли использует тот же набор, что и ROLL-2.

      **Настройка.** Взрываются ли при этом десятки (нет: навык не участвует).
  ROLL-4:
    en: |
      How hard is it?
      | Task | TN |
      |---|---|
      | Everyday | 0 |
      | Very easy | 5 |
      | Easy | 10 |
      | Average | 15 |
      | Moderate | 20 |
      | Hard | 25 |
      | Very hard | 30 |
      | Heroic | 40 |
      | Impossible | 60 |
    ru: |
      Шкала сложности
      | Задача | TN |
      |---|---|
      | Повседневная | 0 |
      | Очень лёгкая | 5 |
      | Лёгкая | 10 |
      | Средняя | 15 |
      | Умеренная | 20 |
      | Трудная | 25 |
      | Очень трудная | 30 |
      | Героическая | 40 |
      | Невозможная | 60 |
  ROLL-5:
    en: |
      Contested roll
      When two characters strive against each other, both roll and the greater total prevails. If the matter cannot end
      in a draw, equal totals are rolled anew.

      **Ruling.** There is no TN to raise, so penalties for wounds and fatigue come off that side's total.
    ru: |
      Состязательный бросок
      Когда двое противостоят друг другу, бросают оба, и побеждает больший результат. Если ничьей быть не может, при
      равенстве бросают заново.

      **Уточнение.** TN здесь нет, поэтому штрафы за раны и усталость вычитаются из результата.
  ROLL-6:
    en: |
      Trying again
      The GM may let you repeat a failed skill roll, with the TN 10 higher. A missed attack is simply missed, unless an
      ability grants another. What Perception overlooked stays overlooked until circumstances change; asking sooner
      brings a warning.

      **Ruling.** The 10 is added anew for every later attempt.

      **Setting.** Whether players may try again without asking (yes).
    ru: |
      Повторная попытка
      Мастер может разрешить повторить проваленный бросок навыка, но TN будет выше на 10. Промах в атаке не
      переигрывается, если только способность не даёт ещё одну атаку. Упущенное Восприятием не найти, пока не изменятся
      обстоятельства; попытка раньше вызовет предупреждение.

      **Уточнение.** Каждая следующая попытка добавляет ещё 10.

      **Настройка.** Могут ли игроки повторять попытку без спроса (да).
  ROLL-7:
    en: |
      Damage
      Every weapon has a damage rating; a fist's is 0k1. In melee, throw extra dice equal to your Strength, so a 3k2
      sword in a Strength 3 hand deals [[/r 6k2]] wounds. A ranged weapon says whether Strength helps: it does with a
      thrown knife and does not with a pistol.

      **Ruling.** Armour makes you harder to hit and takes nothing off the damage.

      **Setting.** When damage dice explode: after a skilled attack (the default), always or never.
    ru: |
      Урон
      У каждого оружия есть рейтинг урона; у кулака он 0k1. В ближнем бою к бросаемым костям прибавляется Сила: меч 3k2
      при Силе 3 наносит [[/r 6k2]] ран. У дальнобойного оружия указано, помогает ли Сила: метательному ножу — да,
      пистолету — нет.

      **Уточнение.** Доспех мешает по вам попасть, но урона не снижает.

      **Настройка.** Когда взрываются кости урона: после атаки с навыком (по умолчанию), всегда или никогда.
  ROLL-8:
    en: |
      Hit location
      If the attacker named no spot and it matters where the blow fell, roll [[/r 1d100]].

      | d100 | Place | Wounds | May also hinder |
      |---|---|---|---|
      | 1–50 | Torso | ×1 | |
      | 51–60 | Right leg | ×1 | Walking |
      | 61–70 | Left leg | ×1 | Walking |
      | 71–80 | Right arm | ×1 | Holding things |
      | 81–90 | Left arm | ×1 | Holding things |
      | 91–95 | Skull | ×2 | |
      | 96–97 | Mouth | ×2 | Speech |
      | 98 | Ears | ×2 | Hearing |
      | 99 | Eyes | ×2 | Sight |
      | 100 | Headshot | ×4 | |

      **Ruling.** Multiply at the very end, when bonuses and wards have been counted; a headshot is not doubled again
      for being in the head. The card offers the GM each injury as a button. A swarm or a slime can be marked as having
      no locations.

      **Setting.** Whether locations are rolled (yes).
    ru: |
      Место попадания
      Если атакующий не целился, а место удара имеет значение, бросьте [[/r 1d100]].

      | d100 | Место | Раны | Чему может помешать |
      |---|---|---|---|
      | 1–50 | Торс | ×1 | |
      | 51–60 | Правая нога | ×1 | Ходить |
      | 61–70 | Левая нога | ×1 | Ходить |
      | 71–80 | Правая рука | ×1 | Держать предметы |
      | 81–90 | Левая рука | ×1 | Держать предметы |
      | 91–95 | Череп | ×2 | |
      | 96–97 | Рот | ×2 | Говорить |
      | 98 | Уши | ×2 | Слышать |
      | 99 | Глаза | ×2 | Видеть |
      | 100 | Хедшот | ×4 | |

      **Уточнение.** Умножают в самом конце, после бонусов и щитов; хедшот не удваивается ещё раз как попадание в
      голову. Каждое увечье карточка предлагает мастеру отдельной кнопкой. Рою или слизню можно указать, что мест
      попадания у них нет.

      **Настройка.** Бросать ли место попадания (да).
