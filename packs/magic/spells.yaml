folder: { en: Spells, ru: Заклинания }
suggested: true
defaults: { type: spell }
entries:
  fire-blade:
    icon: fire-dash
    system: { kind: battle, elements: [fire], forms: [form-gather, form-blade, form-throw] }
    en: |
      Fire blade
      A crescent of flame flies at the foe. It needs no aim; whatever Energy gets past the wards becomes wounds
      (MAGIC-7).
    ru: |
      Огненное лезвие
      Во врага летит серп пламени. Целиться не нужно; ОЭ, прошедшие сквозь щиты, становятся ранами (MAGIC-7).
  fireball:
    icon: fireball
    system:
      {
        kind: battle,
        elements: [fire],
        forms: [form-gather, form-sphere, form-throw, form-burst],
        damageCoefficient: 0.5,
        range: 90,
      }
    en: |
      Fireball
      Bursts among a group. Each target meets all of its Energy, and takes half of what gets through.
    ru: |
      Огненный шар
      Взрывается в гуще врагов. Каждая цель встречает все его ОЭ и получает половину прошедшего.
  wind-fist:
    icon: wind-slap
    system: { kind: battle, elements: [air], forms: [form-gather, form-throw], range: 60 }
    en: |
      Wind fist
      A lump of packed air, as hard as a thrown sack. The first battle spell of many a village mage.
    ru: |
      Кулак ветра
      Ком сжатого воздуха бьёт, как брошенный мешок. Первое боевое заклинание многих деревенских магов.
  ice-needle:
    icon: ice-bolt
    system:
      {
        kind: battle,
        elements: [ice],
        forms: [form-harden, form-needle, form-throw],
        aimed: true,
        bleeds: true,
        range: 90,
      }
    en: |
      Ice needle
      It must be aimed (MAGIC-1), and so can take a foe in the head. The wound bleeds (CONDITION-11).
    ru: |
      Ледяная игла
      Ею нужно целиться (MAGIC-1), зато можно попасть в голову. Рана кровоточит (CONDITION-11).
  forked-lightning:
    icon: lightning-arc
    system:
      { kind: battle, elements: [lightning], forms: [form-gather, form-ray, form-branch], shared: true, range: 60 }
    en: |
      Forked lightning
      One stroke, divided evenly among as many targets as the mage picks.
    ru: |
      Ветвистая молния
      Один разряд поровну делится между всеми целями, которые выберет маг.
  stone-spike:
    icon: spiky-field
    system:
      {
        kind: battle,
        elements: [earth],
        forms: [form-harden, form-needle, form-motion],
        clashCoefficient: 0.5,
        damageCoefficient: 1.5,
        range: 30,
      }
    en: |
      Stone spike
      The ground itself stabs upward. Cruel to the unwarded, and feeble against any ward (MAGIC-9).
    ru: |
      Каменный шип
      Сама земля бьёт снизу. Страшен беззащитному и слаб против любого щита (MAGIC-9).
  shield-breaker:
    icon: shield-disabled
    system:
      {
        kind: battle,
        elements: [light],
        forms: [form-unravel, form-needle, form-throw],
        clashCoefficient: 2,
        damageCoefficient: 0.25,
      }
    en: |
      Shield-breaker
      Its Quality counts double in a clash (MAGIC-6), but it barely stings. Send it ahead of a friend's real blow.
    ru: |
      Щитобой
      В столкновении его УК считается вдвое (MAGIC-6), но сам он едва жалит. Пускайте его перед настоящим ударом
      товарища.
  withering-touch:
    icon: skeletal-hand
    system: { kind: battle, elements: [death], forms: [form-drain, form-body], damageCoefficient: 1.25, range: 5 }
    en: |
      Withering touch
      Flesh ages under the mage's palm. From so close, an area ward is no help (MAGIC-8).
    ru: |
      Иссушающее касание
      Плоть стареет под ладонью мага. На таком расстоянии купол не спасает (MAGIC-8).
  water-shield:
    icon: bubble-field
    system: { kind: ward, elements: [water], forms: [form-gather, form-shell], duration: { value: 10, unit: minute } }
    en: |
      Water shield
      A skin of running water that spends its Energy against spells (MAGIC-6). Steel passes through it.
    ru: |
      Водяной щит
      Плёнка бегущей воды тратит свои ОЭ на чужие заклинания (MAGIC-6). Сталь проходит сквозь неё.
  wind-cloak:
    icon: wind-hole
    system:
      {
        kind: ward,
        elements: [air],
        forms: [form-gather, form-shell],
        stops: both,
        duration: { value: 5, unit: round },
      }
    en: |
      Wind cloak
      A short-lived whirl that turns aside spells and blows alike; a point of Energy absorbs a wound (MAGIC-8).
    ru: |
      Плащ ветра
      Недолгий вихрь отводит и чары, и удары; очко энергии поглощает одну рану (MAGIC-8).
  stone-skin:
    icon: rock-golem
    system:
      {
        kind: ward,
        elements: [earth],
        forms: [form-harden, form-shell, form-body],
        stops: weapons,
        meaning: { en: armour, ru: доспех },
        duration: { value: 10, unit: minute },
      }
    en: |
      Stone skin
      Stops weapons only. Its meaning is not that of a ward against spells, so the two can share the body (MAGIC-8).
    ru: |
      Каменная кожа
      Останавливает только оружие. Смысл у неё иной, чем у щита от чар, поэтому на теле они уживаются (MAGIC-8).
  mirror-ward:
    icon: magic-shield
    system:
      {
        kind: ward,
        elements: [light],
        forms: [form-mirror, form-shell],
        clashCoefficient: 1.5,
        duration: { value: 3, unit: round },
      }
    en: |
      Mirror ward
      Brilliant against spells, and gone in half a minute. Best kept hung, as an answer (MAGIC-12).
    ru: |
      Зеркальный щит
      Великолепен против чар, но гаснет за полминуты. Лучше держать его в подвеске — для ответа (MAGIC-12).
  night-mantle:
    icon: cloak
    system:
      {
        kind: ward,
        elements: [darkness],
        forms: [form-shell, form-bind, form-hold],
        clashCoefficient: 0.75,
        duration: { value: 8, unit: hour },
      }
    en: |
      Night mantle
      A thin ward that lasts until morning, for those who sleep among enemies.
    ru: |
      Покров ночи
      Тонкий щит, которого хватает до утра, — для тех, кто спит среди врагов.
  bears-strength:
    icon: bear-head
    system: { kind: buff, forms: [form-strengthen, form-body], trait: strength, duration: { value: 10, unit: round } }
    en: |
      Bear's strength
      Its points buy ranks of Strength (MAGIC-17), and with them deeper wound ranks. Mind the moment when it ends.
    ru: |
      Медвежья сила
      Очки покупают ранги Силы (MAGIC-17), а с ними и запас ран. Помните о миге, когда она кончится.
  cats-grace:
    icon: cat
    system: { kind: buff, forms: [form-strengthen, form-motion], trait: agility, duration: { value: 10, unit: round } }
    en: |
      Cat's grace
      Its points buy ranks of Agility (MAGIC-17): better attacks, a higher Defence TN and a longer stride.
    ru: |
      Кошачья грация
      Очки покупают ранги Ловкости (MAGIC-17): точнее удар, выше TN Защиты, шире шаг.
  hawks-eye:
    icon: hawk-emblem
    system:
      {
        kind: buff,
        forms: [form-strengthen, form-sense, form-hold],
        trait: perception,
        duration: { value: 1, unit: hour },
      }
    en: |
      Hawk's eye
      An hour of sharper Perception (MAGIC-17), for a watch or a search.
    ru: |
      Соколиный глаз
      Час обострённого Восприятия (MAGIC-17) — для дозора или обыска.
  ordered-mind:
    icon: gear-hammer
    system:
      {
        kind: buff,
        skill: system-magic,
        trait: control,
        bonus: { rolled: 1, kept: 1 },
        duration: { value: 10, unit: minute },
      }
    en: |
      Ordered mind
      A scheme of System magic that buys ranks of Control, with an edge of +1k1 (MAGIC-17). Cast it before a hard spell.
    ru: |
      Стройный разум
      Схема Системной магии, которая покупает ранги Контроля с бонусом +1k1 (MAGIC-17). Творите её перед трудным
      заклинанием.
  soft-step:
    icon: barefoot
    system: { kind: buff, forms: [form-veil, form-motion], trait: stealth, duration: { value: 10, unit: minute } }
    en: |
      Soft step
      Buys ranks of [Stealth](@stealth), even for one who has none (MAGIC-17).
    ru: |
      Тихий шаг
      Покупает ранги [Скрытности](@stealth) даже тому, у кого её нет (MAGIC-17).
  enfeeble:
    icon: broken-heart
    system:
      {
        kind: debuff,
        elements: [death, flesh],
        forms: [form-drain, form-body, form-throw],
        trait: strength,
        duration: { value: 5, unit: round },
      }
    en: |
      Enfeeble
      The Energy that gets through takes ranks of Strength (MAGIC-18), so old wounds suddenly weigh more.
    ru: |
      Немощь
      Прошедшие ОЭ отнимают ранги Силы (MAGIC-18), и старые раны вдруг становятся тяжелее.
  frost-fetters:
    icon: frozen-block
    system:
      {
        kind: debuff,
        elements: [ice, water],
        forms: [form-drain, form-motion, form-bind],
        trait: agility,
        duration: { value: 3, unit: round },
      }
    en: |
      Frost fetters
      Takes ranks of Agility (MAGIC-18): the foe is slower, clumsier and easier to hit.
    ru: |
      Морозные оковы
      Отнимают ранги Ловкости (MAGIC-18): враг медлителен, неуклюж, и по нему легче попасть.
  creeping-dread:
    icon: screaming
    system:
      {
        kind: debuff,
        elements: [shadow, darkness],
        forms: [form-drain, form-mind],
        trait: control,
        duration: { value: 1, unit: minute },
      }
    en: |
      Creeping dread
      Takes ranks of Control (MAGIC-18), and so the Quality of an enemy mage's spells.
    ru: |
      Ползучий ужас
      Отнимает ранги Контроля (MAGIC-18), а с ними и УК вражеского мага.
  witch-light:
    icon: candle-light
    system:
      {
        kind: other,
        elements: [light, fire],
        forms: [form-gather, form-sphere, form-hold],
        duration: { value: 1, unit: hour },
      }
    en: |
      Witch-light
      A small lamp that floats at the shoulder. The GM reads its brightness from the Energy.
    ru: |
      Колдовской огонёк
      Маленький светильник плывёт у плеча. Яркость мастер определяет по ОЭ.
  seeking-thread:
    icon: sewing-string
    system: { kind: other, forms: [form-seek, form-sense, form-bind], duration: { value: 10, unit: minute } }
    en: |
      Seeking thread
      Tugs toward a person or thing that the mage has touched before. Energy sets how far, and Quality how surely.
    ru: |
      Путеводная нить
      Тянет к человеку или вещи, которых маг уже касался. ОЭ задают дальность, УК — точность.
  false-face:
    icon: duality-mask
    system:
      {
        kind: other,
        elements: [shadow],
        forms: [form-veil, form-mirror, form-hold],
        duration: { value: 2, unit: hour },
      }
    en: |
      False face
      Lends its bearer another's looks. Its Quality makes a fair TN for seeing through it.
    ru: |
      Личина
      Даёт чужой облик. Её УК годится в качестве TN для того, кто хочет её раскусить.
  sentry-line:
    icon: tripwire
    system: { kind: other, forms: [form-wall, form-trigger, form-sense], duration: { value: 8, unit: hour } }
    en: |
      Sentry line
      A line round the camp that wakes the mage when it is crossed. Another mage can break it in a clash (MAGIC-6).
    ru: |
      Сторожевая черта
      Черта вокруг лагеря будит мага, когда её переступают. Другой маг может разрушить её в столкновении (MAGIC-6).
