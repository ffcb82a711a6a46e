folder: { en: Body and wilds, ru: Тело и странствия }
defaults: { type: skill, system: { rank: 1 } }
entries:
  athletics:
    icon: run
    system: { characteristic: strength }
    en: |
      Athletics
      Running, climbing, jumping and lifting. A wall with good holds is TN 15; a wet cliff is TN 25.
    ru: |
      Атлетика
      Бег, лазание, прыжки и подъём тяжестей. Стена с удобными выступами — TN 15, мокрая скала — TN 25.
  acrobatics:
    icon: acrobatic
    system: { characteristic: agility }
    en: |
      Acrobatics
      Balance, tumbling and falling well. Crossing a beam is TN 15; a rope is TN 25.
    ru: |
      Акробатика
      Равновесие, кувырки и умение падать. Пройти по балке — TN 15, по канату — TN 25.
  swimming:
    icon: swimfins
    system: { characteristic: strength }
    en: |
      Swimming
      Staying afloat and getting somewhere. A calm lake is TN 10; rapids are TN 25.
    ru: |
      Плавание
      Умение держаться на воде и плыть куда нужно. Тихое озеро — TN 10, пороги — TN 25.
  riding:
    icon: horse-head
    system: { characteristic: agility }
    en: |
      Riding
      Keeping your seat at a gallop, over a fence or in a fight.
    ru: |
      Верховая езда
      Умение удержаться в седле на галопе, в прыжке и в бою.
  sailing:
    icon: sailboat
    system: { characteristic: agility }
    en: |
      Sailing
      Handling boats and rigging. Roll it with Perception to hold a course.
    ru: |
      Мореходство
      Управление лодкой и снастями. Чтобы держать курс, бросайте с Восприятием.
  stealth:
    icon: hooded-figure
    system: { characteristic: agility }
    en: |
      Stealth
      Going unseen and unheard, contested by [Investigation](@investigation). It also springs an ambush (COMBAT-8).
    ru: |
      Скрытность
      Умение оставаться незамеченным; ему противостоит [Расследование](@investigation). Нужно и для засады (COMBAT-8).
  sleight-of-hand:
    icon: snatch
    system: { characteristic: agility }
    en: |
      Sleight of hand
      Picking pockets, palming cards and hiding a knife from a search.
    ru: |
      Ловкость рук
      Умение обчистить карман, подменить карту и утаить нож при обыске.
  lockpicking:
    icon: lockpicks
    system: { characteristic: agility }
    en: |
      Lockpicking
      Opening locks and disarming traps. A cottage door is TN 10; a merchant's strongbox is TN 25.
    ru: |
      Взлом
      Вскрытие замков и обезвреживание ловушек. Дверь избы — TN 10, купеческий сундук — TN 25.
  survival:
    icon: campfire
    system: { characteristic: perception }
    en: |
      Survival
      Finding water, food, shelter and the way home.
    ru: |
      Выживание
      Умение найти воду, пищу, кров и дорогу домой.
  tracking:
    icon: footprint
    system: { characteristic: perception }
    en: |
      Tracking
      Following a trail and reading who left it. Fresh snow is TN 5; bare rock is TN 30.
    ru: |
      Следопытство
      Умение идти по следу и понимать, кто его оставил. Свежий снег — TN 5, голый камень — TN 30.
  animal-handling:
    icon: sitting-dog
    system: { characteristic: control }
    en: |
      Animal handling
      Calming, training and driving beasts.
    ru: |
      Обращение с животными
      Умение успокоить, выучить и запрячь животное.
