folder: { en: Combat, ru: Боевые }
defaults: { type: skill, system: { rank: 1 } }
entries:
  swords:
    icon: crossed-swords
    system: { characteristic: agility }
    en: |
      Swords
      Fighting with any long blade, from a sabre to a greatsword.
    ru: |
      Мечи
      Бой любым длинным клинком, от сабли до двуручного меча.
  knives:
    icon: daggers
    system: { characteristic: agility }
    en: |
      Knives
      Close work with knives and daggers. To throw one, use [Throwing](@throwing).
    ru: |
      Ножи
      Ближний бой ножами и кинжалами. Чтобы метнуть нож, нужно [Метание](@throwing).
  axes:
    icon: crossed-axes
    system: { characteristic: agility }
    en: |
      Axes
      Fighting with hatchets and war axes, in one hand or two.
    ru: |
      Топоры
      Бой топорами и секирами, одной рукой или двумя.
  clubs:
    icon: wood-club
    system: { characteristic: agility }
    en: |
      Clubs
      Fighting with whatever crushes: cudgels, maces and hammers.
    ru: |
      Дубины
      Бой всем, что дробит: дубинами, булавами и молотами.
  polearms:
    icon: spears
    system: { characteristic: agility }
    en: |
      Polearms
      Fighting with staves, spears and halberds. With a hooked weapon it also serves for grappling (GRAPPLE-5).
    ru: |
      Древковое оружие
      Бой посохами, копьями и алебардами. С оружием, у которого есть крюк, годится и для Борьбы (GRAPPLE-5).
  chain-weapons:
    icon: crossed-chains
    system: { characteristic: agility }
    en: |
      Chain weapons
      Swinging flails, chains and whips, and catching an enemy with them (GRAPPLE-5).
    ru: |
      Цепное оружие
      Умение бить кистенём, цепью и кнутом и захватывать ими врага (GRAPPLE-5).
  archery:
    icon: archery-target
    system: { characteristic: agility }
    en: |
      Archery
      Shooting a bow and keeping it in order.
    ru: |
      Стрельба из лука
      Умение стрелять из лука и ухаживать за ним.
  crossbows:
    icon: crossbow
    system: { characteristic: agility }
    en: |
      Crossbows
      Spanning, aiming and shooting a crossbow.
    ru: |
      Арбалеты
      Умение взвести арбалет, навести его и выстрелить.
  firearms:
    icon: crossed-pistols
    system: { characteristic: agility }
    en: |
      Firearms
      Loading and firing pistols and muskets, and keeping the powder dry.
    ru: |
      Огнестрельное оружие
      Умение заряжать пистолеты и мушкеты, стрелять из них и держать порох сухим.
  throwing:
    icon: thrown-daggers
    system: { characteristic: agility }
    en: |
      Throwing
      Hitting a mark with a knife, an axe, a javelin or a slingstone.
    ru: |
      Метание
      Умение попасть в цель ножом, топором, дротиком или камнем из пращи.
  unarmed:
    icon: punch
    system: { characteristic: agility }
    en: |
      Unarmed
      Fists, feet and wrestling, and a beast's teeth and claws. Roll it with Agility to strike or take hold (GRAPPLE-1),
      and with Strength to keep control (GRAPPLE-2).
    ru: |
      Рукопашный бой
      Кулаки, ноги и борьба, а у зверей — зубы и когти. С Ловкостью бросается для удара и захвата (GRAPPLE-1), с Силой —
      за контроль над Борьбой (GRAPPLE-2).
  defence:
    icon: shield-reflect
    system: { characteristic: agility }
    en: |
      Defence
      Parrying and giving ground. Its rank raises your Defence TN in the Defence stance (STANCE-4), and you roll it for
      Full Defence (STANCE-5).
    ru: |
      Защита
      Умение парировать и вовремя отступать. Ранг повышает TN Защиты в стойке Защиты (STANCE-4), а для Тотальной защиты
      навык бросается (STANCE-5).
