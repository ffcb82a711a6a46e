en: |
  The Six Realms
  What an apprentice hears in the first year of study. None of it needs dice.
ru: |
  Шесть Царств
  То, что ученик мага узнаёт в первый год. Кости здесь не понадобятся.
sections:
  realms:
    en: |
      Six ways of seeing
      A traveller can reach any Realm, yet none is marked on a map: each is as much a way of seeing the world as a part
      of it.

      | Realm | What is found there |
      |---|---|
      | Being | The everyday world |
      | The Heavens | Worlds of ideals, home to angels both bright and dark |
      | The Underworld | The homelands of demons |
      | The Bounds | The lands of death |
      | Madness | Too much power and no order at all |
      | Glamour | Dreams and mirages |

      Everything is energy, and matter is only its most sluggish kind. Nor is there one true world underneath. What
      people agree on is a balance struck between all who look, each weighing as much as their power. A farmer shifts
      that balance by a hair; a god reshapes it at a whim, until another god objects.
    ru: |
      Шесть способов видеть
      Путник может добраться до любого Царства, но ни одного нет на карте: каждое — не столько часть мира, сколько
      способ его видеть.

      | Царство | Что там |
      |---|---|
      | Сущее | Обыденный мир |
      | Небеса | Миры идеалов, обитель светлых и тёмных ангелов |
      | Преисподняя | Родина демонов |
      | Пределы | Владения смерти |
      | Безумие | Слишком много силы и никакого порядка |
      | Чары | Сны и наваждения |

      Всё на свете — энергия, а материя лишь самая неповоротливая её разновидность. Нет и единственного подлинного мира.
      То, в чём сходятся люди, — равновесие между всеми смотрящими, и каждый весит в нём столько, сколько у него силы.
      Пахарь сдвигает это равновесие на волос; бог перекраивает по прихоти, пока не возразит другой бог.
  self:
    en: |
      The self
      At the root of a person is the **kaiyi**, a self with no qualities that no sense can catch. It lives many lives
      across the universe, and each is a **suveib**. The part of a suveib that works magic is its body of energy,
      the **geemon**. Elements and Forms are pressed into the geemon like keys into wax, and hung spells are hung upon
      it. Initiation at a Source strengthens it and sometimes wakes strange gifts, known as **High Magic**; initiation
      repeated too soon maims it.
    ru: |
      Личность
      В основе человека лежит **кайи** — «я», у которого нет свойств и которое не уловить никаким чувством. Оно
      проживает во вселенной множество жизней, и каждая из них — **сувейб**. Колдует в сувейбе его энергетическое
      тело, **геэмон**. Стихии и Формы оттискиваются в геэмоне, как ключи в воске; на нём же держатся подвески.
      Посвящение на Источнике укрепляет его и порой пробуждает странные дары — **Высшее Волшебство**; слишком частые
      посвящения его калечат.
  layers:
    en: |
      Three layers
      Anyone can see the **material layer**. The **energy layer** is seen with the **vizhkad**, the geemon's organ of
      sight: a novice sharpens it with the **Eye**, and a master needs no such aid. Deepest lies the **information
      layer**, where everything that ever happened is kept. Few mages have both the might and the craft to enter it.
    ru: |
      Три слоя
      **Материальный слой** видит каждый. **Энергетический** открывается **вижкаду**, органу зрения геэмона: новичок
      обостряет его **Оком**, а мастеру такая помощь не нужна. Глубже всех лежит **информационный слой**, где хранится
      всё, что когда-либо случалось. Мало кому из магов хватает и мощи, и умения, чтобы туда войти.
  astral:
    en: |
      The astral
      Beyond human lands lie worlds with more energy than substance, peopled by spirits and demons. This is
      the **astral**, and its roads lead from Being to every other Realm. Most mages walk them as a double, split off
      from the geemon. The greatest, and those who know a secret method, thin their flesh and go bodily. Here as in the
      human world, currents of power sometimes gather in one spot, and that is a **Source**.
    ru: |
      Астрал
      За людскими землями лежат миры, где энергии больше, чем вещества, и где живут духи и демоны. Это **астрал**, и его
      дороги ведут из Сущего в любое другое Царство. Обычно маг странствует по ним двойником, отделённым от геэмона.
      Сильнейшие и те, кто знает тайные приёмы, истончают плоть и уходят целиком. И там, и в мире людей потоки силы
      иногда стекаются в одно место — так возникает **Источник**.
