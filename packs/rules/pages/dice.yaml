en: |
  Dice
  Roll & Keep uses ten-sided dice. You throw a handful, keep the best few and add them up.
ru: |
  Кости
  В Roll & Keep нужны десятигранные кости. Вы бросаете пригоршню, оставляете несколько лучших и складываете их.
sections:
  DICE-1:
    en: |
      Rolled and kept dice
      A pool is written as two numbers. [[/r 5k3]] means: throw five dice, choose any three, and their sum is your
      total.

      **Ruling.** The three highest are chosen for you, unless you ask to pick them yourself, say to pull a blow. A pool
      may hold more than ten dice.
    ru: |
      Бросить и оставить
      Набор костей записывают двумя числами. [[/r 5k3]] значит: бросьте пять костей и выберите любые три; их сумма и
      есть результат.

      **Уточнение.** Сами собой остаются старшие кости, но можно попросить выбрать их вручную — например, чтобы смягчить
      удар. В наборе может быть и больше десяти костей.
  DICE-2:
    en: |
      Exploding dice
      When you have a skill for the task, every 10 is thrown again and the new face joins the same die, for as long as
      tens keep coming: 10, 10 and 7 make a single die of 27. You choose what to keep only after all the explosions.
      Unskilled dice stop at 10.
    ru: |
      Кости взрываются
      Если у вас есть подходящий навык, каждая десятка перебрасывается, и новое значение прибавляется к той же кости,
      пока десятки не кончатся: 10, 10 и 7 — это одна кость на 27. Какие кости оставить, решают после всех взрывов. Без
      навыка кости не взрываются.
  DICE-3:
    en: |
      Target number
      The GM names a target number, or TN. Reach it and you succeed: a total of 15 is enough for TN 15.
    ru: |
      Сложность
      Мастер называет сложность, или TN. Достигли её — успех: при TN 15 хватит ровно 15.
  DICE-4:
    en: |
      Raises
      To do something better, faster or more precisely, call raises before you roll. Each makes the TN 5 higher.

      **Ruling.** Call as many as you dare. A free raise gives the benefit and leaves the TN alone.
    ru: |
      Подъёмы
      Чтобы сделать что-то лучше, быстрее или точнее, до броска заявите подъёмы. Каждый повышает TN на 5.

      **Уточнение.** Число подъёмов не ограничено. Бесплатный подъём даёт тот же эффект, не меняя TN.
  DICE-5:
    en: |
      Bonus and penalty dice
      A modifier such as +2k1 or −3k0 changes both numbers of the pool. You cannot keep more dice than you throw, so
      −3k0 turns 6k4 into [[/r 3k3]].

      **Ruling.** Add all the modifiers together before you apply them. You always throw and keep at least one die: −3k3
      turns 5k3 into [[/r 2k1]].
    ru: |
      Бонусные и штрафные кости
      Модификатор вроде +2k1 или −3k0 меняет оба числа набора. Оставить больше костей, чем брошено, нельзя, поэтому −3k0
      превращает 6k4 в [[/r 3k3]].

      **Уточнение.** Сначала все модификаторы складываются и лишь потом применяются. Хотя бы одну кость вы бросаете и
      оставляете всегда: −3k3 превращает 5k3 в [[/r 2k1]].
