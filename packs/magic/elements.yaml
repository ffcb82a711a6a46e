folder: { en: Elements and pacts, ru: Стихии и договоры }
defaults: { type: skill, system: { rank: 1, characteristic: magic, art: element } }
entries:
  fire:
    icon: flame
    system: { band: high }
    en: |
      Fire
      Heat, flame and sudden change. It gives a spell its Energy (MAGIC-2), and is the closest to matter of the high
      Elements (MAGIC-9).
    ru: |
      Огонь
      Жар, пламя и внезапная перемена. Даёт заклинанию ОЭ (MAGIC-2) и из всех высоких Стихий ближе всего к материи
      (MAGIC-9).
  light:
    icon: sunbeams
    system: { band: high }
    en: |
      Light
      Shows, dazzles and burns away other spells, but can hardly lift a straw. A high Element (MAGIC-9).
    ru: |
      Свет
      Являет, слепит и выжигает чужие чары, но едва поднимет соломинку. Высокая Стихия (MAGIC-9).
  darkness:
    icon: evil-moon
    system: { band: high }
    en: |
      Darkness
      Swallows light, sound and Energy alike; its wards are the despair of other mages. A high Element (MAGIC-9).
    ru: |
      Тьма
      Поглощает свет, звук и энергию; её щиты приводят других магов в отчаяние. Высокая Стихия (MAGIC-9).
  life:
    icon: sprout
    system: { band: high }
    en: |
      Life
      The force that makes things grow and keep going. It lends vigour, and leaves the stitching to Flesh. A high
      Element (MAGIC-9).
    ru: |
      Жизнь
      Сила, от которой всё растёт и не сдаётся. Дарит бодрость, а сшивать раны оставляет Плоти. Высокая Стихия
      (MAGIC-9).
  death:
    icon: grim-reaper
    system: { band: high }
    en: |
      Death
      Brings things to their end: strength, courage, spells. A high Element (MAGIC-9), and a poor recommendation in most
      towns.
    ru: |
      Смерть
      Кладёт конец всему: силе, отваге, чарам. Высокая Стихия (MAGIC-9) и дурная рекомендация почти в любом городе.
  shadow:
    icon: shadow-follower
    system: { band: high }
    en: |
      Shadow
      What lies between the seen and the unseen: disguises, doubles and quiet steps. A high Element (MAGIC-9).
    ru: |
      Тень
      То, что лежит между видимым и невидимым: личины, двойники и тихие шаги. Высокая Стихия (MAGIC-9).
  water:
    icon: water-drop
    system: { band: mixed }
    en: |
      Water
      Yields, flows round and wears down. A mixed Element (MAGIC-9), and the usual first choice for a ward.
    ru: |
      Вода
      Уступает, обтекает и точит. Смешанная Стихия (MAGIC-9); первый щит обычно плетут из неё.
  air:
    icon: whirlwind
    system: { band: mixed }
    en: |
      Air
      Wind, breath and speed. A mixed Element (MAGIC-9) that is always at hand.
    ru: |
      Воздух
      Ветер, дыхание и скорость. Смешанная Стихия (MAGIC-9), которая всегда под рукой.
  ice:
    icon: snowflake-2
    system: { band: mixed }
    en: |
      Ice
      Cold and stillness, with an edge. A mixed Element (MAGIC-9) that cuts as well as it slows.
    ru: |
      Лёд
      Холод и покой с острой кромкой. Смешанная Стихия (MAGIC-9): и режет, и сковывает.
  lightning:
    icon: lightning-branches
    system: { band: mixed }
    en: |
      Lightning
      All of its strength in one instant: good for a blow and poor for anything that must last. A mixed Element
      (MAGIC-9).
    ru: |
      Молния
      Вся сила в одном мгновении: хороша для удара и плоха для всего долгого. Смешанная Стихия (MAGIC-9).
  earth:
    icon: stone-pile
    system: { band: low }
    en: |
      Earth
      Stone, soil and ore. A low Element (MAGIC-9): it stops a sword more surely than a spell.
    ru: |
      Земля
      Камень, почва и руда. Низкая Стихия (MAGIC-9): меч остановит вернее, чем заклинание.
  flesh:
    icon: heart-organ
    system: { band: low }
    en: |
      Flesh
      Muscle, bone and blood, one's own or another's. A low Element (MAGIC-9), loved by physicians and torturers.
    ru: |
      Плоть
      Мышцы, кости и кровь — свои или чужие. Низкая Стихия (MAGIC-9), которую любят лекари и палачи.
  divine-pact:
    icon: angel-wings
    system: { art: pact, band: high }
    en: |
      Pact with a deity
      Energy is lent by a god, on that god's terms. It is rolled as an Element is (MAGIC-2); write the patron's name as
      its speciality.
    ru: |
      Договор с божеством
      Энергию одалживает бог — на своих условиях. Бросается как Стихия (MAGIC-2); имя покровителя впишите в
      специализацию.
  demonic-pact:
    icon: daemon-skull
    system: { art: pact, band: mixed }
    en: |
      Pact with a demon
      Energy on credit, and the lender keeps good books. It is rolled as an Element is (MAGIC-2).
    ru: |
      Договор с демоном
      Энергия в долг, и заимодавец ничего не забывает. Бросается как Стихия (MAGIC-2).
