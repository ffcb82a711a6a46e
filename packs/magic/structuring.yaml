folder: { en: Structuring skills, ru: Структурирующие навыки }
defaults: { type: skill, system: { rank: 1, characteristic: control, art: structuring } }
entries:
  form-magic:
    icon: rune-stone
    en: |
      Form magic
      Chaining Forms into a phrase (MAGIC-10). It gives a spell its Quality (MAGIC-5), and works in every Realm.
    ru: |
      Магия Форм
      Умение складывать Формы во фразу (MAGIC-10). Даёт заклинанию УК (MAGIC-5) и работает в любом Царстве.
  system-magic:
    icon: gears
    system: { needsLanguage: true }
    en: |
      System magic
      Building a spell as an exact scheme. It needs the Realm's language (MAGIC-16), and gets more out of a buff
      (MAGIC-17).
    ru: |
      Системная магия
      Заклинание строится как точная схема. Требует языка Царства (MAGIC-16), зато лучше даются баффы (MAGIC-17).
  kevrein:
    icon: spell-book
    system: { needsLanguage: true }
    en: |
      Kevrein
      A structuring art that speaks to a Realm in its own tongue, and is mute without it (MAGIC-16). It gives a spell
      its Quality (MAGIC-5).
    ru: |
      Кевреин
      Структурирующее искусство, которое говорит с Царством на его языке и немеет без него (MAGIC-16). Даёт заклинанию
      УК (MAGIC-5).
  ritual-magic:
    icon: pentacle
    en: |
      Ritual magic
      Circles, candles and the right order of things. Few rely on it alone, but as a further skill it adds its rank to
      Quality (MAGIC-5).
    ru: |
      Ритуальная магия
      Круги, свечи и верный порядок действий. Одной ею обходятся редко, но как дополнительный навык она добавляет свой
      ранг к УК (MAGIC-5).
