folder: { en: Forms, ru: Формы }
defaults: { type: form }
entries:
  form-gather:
    icon: vortex
    en: |
      Gather
      Draws an Element into one place. Most phrases begin with it (MAGIC-10).
    ru: |
      Сбор
      Стягивает Стихию в одно место. С него начинается большинство фраз (MAGIC-10).
  form-throw:
    icon: thrown-charcoal
    en: |
      Throw
      Sends what the phrase has made at something that the mage can see.
    ru: |
      Бросок
      Посылает созданное фразой в то, что маг видит.
  form-blade:
    icon: energy-sword
    en: |
      Blade
      Gives an edge, so that the spell cuts where it would have struck.
    ru: |
      Лезвие
      Даёт кромку: заклинание режет, а не бьёт.
  form-needle:
    icon: ice-spear
    en: |
      Needle
      Narrows a spell to a point: less harm, but it finds the gaps in a ward.
    ru: |
      Игла
      Сводит заклинание в остриё: вреда меньше, зато оно находит щели в щите.
  form-sphere:
    icon: glass-ball
    en: |
      Sphere
      Closes an Element on itself, to be carried, thrown or stood within.
    ru: |
      Сфера
      Замыкает Стихию на себя: такой шар можно нести, метнуть или встать внутрь.
  form-ray:
    icon: ringed-beam
    en: |
      Ray
      Draws the spell out into a straight line, which must be aimed.
    ru: |
      Луч
      Вытягивает заклинание в прямую линию, которой нужно целиться.
  form-burst:
    icon: bright-explosion
    en: |
      Burst
      Lets everything go at once, on all who stand near.
    ru: |
      Взрыв
      Высвобождает всё разом — на всех, кто стоит рядом.
  form-branch:
    icon: split-arrows
    en: |
      Branch
      Divides one spell among several targets.
    ru: |
      Ветвление
      Делит одно заклинание между несколькими целями.
  form-shell:
    icon: egg-defense
    en: |
      Shell
      Wraps its object closely. The heart of nearly every ward (MAGIC-8).
    ru: |
      Оболочка
      Плотно облекает свой предмет. Основа почти любого щита (MAGIC-8).
  form-wall:
    icon: stone-wall
    en: |
      Wall
      Sets an Element upright between two things.
    ru: |
      Стена
      Ставит Стихию преградой между одним и другим.
  form-mirror:
    icon: mirror-mirror
    en: |
      Mirror
      Turns aside what comes, or shows it its own likeness.
    ru: |
      Зеркало
      Отводит то, что летит навстречу, или показывает ему его подобие.
  form-harden:
    icon: anvil
    en: |
      Harden
      Makes the spell solid enough to matter to steel.
    ru: |
      Твердь
      Делает заклинание настолько плотным, что с ним считается сталь.
  form-hold:
    icon: hourglass
    en: |
      Hold
      Keeps a spell from fading, for hours in place of moments (MAGIC-13).
    ru: |
      Удержание
      Не даёт заклинанию развеяться: часы вместо мгновений (MAGIC-13).
  form-bind:
    icon: crossed-chains
    en: |
      Bind
      Ties a spell to a creature or a thing, so that it goes wherever they go.
    ru: |
      Узы
      Привязывает заклинание к существу или вещи, и оно следует за ними.
  form-unravel:
    icon: unstable-orb
    en: |
      Unravel
      Picks at the weave of another spell (MAGIC-6).
    ru: |
      Расплетение
      Распускает плетение чужого заклинания (MAGIC-6).
  form-strengthen:
    icon: upgrade
    en: |
      Strengthen
      Makes more of whatever is named next. The first word of a buff (MAGIC-17).
    ru: |
      Усиление
      Прибавляет того, что названо следом. Первое слово баффа (MAGIC-17).
  form-drain:
    icon: life-tap
    en: |
      Drain
      Makes less of whatever is named next. The first word of a debuff (MAGIC-18).
    ru: |
      Истощение
      Отнимает то, что названо следом. Первое слово дебаффа (MAGIC-18).
  form-body:
    icon: muscular-torso
    en: |
      Body
      Names a creature's muscle and bone.
    ru: |
      Тело
      Называет мышцы и кости существа.
  form-motion:
    icon: sprint
    en: |
      Motion
      Names speed and balance, or sets a thing moving.
    ru: |
      Движение
      Называет быстроту и равновесие или приводит вещь в движение.
  form-sense:
    icon: all-seeing-eye
    en: |
      Sense
      Names sight, hearing and the rest.
    ru: |
      Чувство
      Называет зрение, слух и прочие чувства.
  form-mind:
    icon: brain
    en: |
      Mind
      Names will, courage and thought.
    ru: |
      Разум
      Называет волю, отвагу и мысль.
  form-veil:
    icon: domino-mask
    en: |
      Veil
      Hides its object, or makes it seem to be something else.
    ru: |
      Покров
      Скрывает свой предмет или выдаёт его за другой.
  form-seek:
    icon: compass
    en: |
      Seek
      Points the spell at whatever fits the rest of the phrase.
    ru: |
      Поиск
      Направляет заклинание на то, что подходит под остальную фразу.
  form-trigger:
    icon: wolf-trap
    en: |
      Trigger
      Makes the spell wait until something happens.
    ru: |
      Условие
      Заставляет заклинание ждать, пока что-то не случится.
