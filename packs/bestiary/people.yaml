folder: { en: People, ru: Люди }
suggested: true
defaults: { type: npc, token: { actorLink: false, disposition: -1 } }
entries:
  bandit:
    threat: 0.3
    icon: bandit
    characteristics: { strength: 2, agility: 2, perception: 2, control: 2 }
    skills: { clubs: 1 }
    items:
      club: { equipped: true }
    en: |
      Bandit
      A runaway farmhand with a cudgel. Brave in a crowd, he flees once he is Moderately wounded.
    ru: |
      Разбойник
      Беглый батрак с дубиной. Храбр в толпе, а получив средние раны, бежит.
  poacher:
    threat: 0.5
    icon: bowman
    characteristics: { strength: 2, agility: 2, perception: 3, control: 2 }
    skills: { archery: 2, stealth: 2, tracking: 2, knives: 1 }
    items:
      bow: { equipped: true }
      knife: {}
      arrows: {}
    en: |
      Poacher
      Opens with an ambush (COMBAT-8), shoots from cover and never lets anyone get close.
    ru: |
      Браконьер
      Начинает с засады (COMBAT-8), стреляет из укрытия и никого к себе не подпускает.
  bandit-chief:
    threat: 1.9
    icon: barbarian
    characteristics: { strength: 3, agility: 3, perception: 2, control: 3 }
    skills: { swords: 3, firearms: 1, defence: 2, intimidation: 3 }
    items:
      sabre: { equipped: true }
      pistol: { equipped: true }
      leather-armour: { equipped: true }
      coins: {}
    en: |
      Bandit chief
      Fires his pistol, then feints (MANOEUVRE-4) with the sabre. His band scatters when he falls.
    ru: |
      Атаман
      Разряжает пистолет, а потом финтит (MANOEUVRE-4) саблей. Стоит ему пасть, и шайка разбегается.
  town-guard:
    threat: 1
    icon: guards
    characteristics: { strength: 3, agility: 2, perception: 2, control: 2 }
    skills: { polearms: 2, defence: 1, investigation: 1, unarmed: 1 }
    items:
      halberd: { equipped: true }
      mail-shirt: { equipped: true }
      lantern: {}
      manacles: {}
    en: |
      Town guard
      Works with a partner: one hooks the troublemaker (GRAPPLE-5) while the other fetches out the irons.
    ru: |
      Стражник
      Работает в паре: один цепляет буяна крюком (GRAPPLE-5), другой достаёт кандалы.
  musketeer:
    threat: 1.9
    icon: musket
    characteristics: { strength: 2, agility: 3, perception: 3, control: 2 }
    skills: { firearms: 3, swords: 2, defence: 1 }
    items:
      musket: { equipped: true }
      short-sword: {}
      quilted-coat: { equipped: true }
      powder-and-shot: {}
    en: |
      Musketeer
      Concentrates (STANCE-6) for one deadly shot, and is nearly helpless while reloading.
    ru: |
      Мушкетёр
      Концентрируется (STANCE-6) ради одного смертельного выстрела и почти беспомощен, пока перезаряжает.
  assassin:
    threat: 2.4
    icon: hooded-assassin
    characteristics: { strength: 2, agility: 4, perception: 3, control: 3 }
    skills: { knives: 4, stealth: 4, throwing: 3, acrobatics: 3, deception: 2 }
    items:
      dagger: { equipped: true }
      throwing-knife: { equipped: true }
      leather-armour: { equipped: true }
      lockpicks: {}
    en: |
      Assassin
      Strikes once from hiding, at the head (MANOEUVRE-1), and has already chosen a way out.
    ru: |
      Наёмный убийца
      Бьёт один раз из укрытия, целя в голову (MANOEUVRE-1), и заранее знает, как уйдёт.
  knight:
    threat: 3.9
    icon: black-knight-helm
    characteristics: { strength: 4, agility: 3, perception: 2, control: 4 }
    skills: { swords: 4, defence: 3, riding: 3, etiquette: 2, tactics: 2 }
    items:
      greatsword: { equipped: true }
      plate-armour: { equipped: true }
    en: |
      Knight
      A match for two or three new heroes. Trusts the armour and fights in Full Attack (STANCE-3); a grapple is the way
      past it.
    ru: |
      Рыцарь
      Стоит двух-трёх начинающих героев. Полагается на латы и бьётся в Тотальной атаке (STANCE-3); обойти их помогает
      Борьба.
  battle-mage:
    threat: 1.3
    icon: warlock-hood
    characteristics: { strength: 2, agility: 2, perception: 3, control: 3, magic: 3 }
    skills: { fire: 3, ice: 2, water: 2, form-magic: 3, knives: 1, defence: 1 }
    items:
      dagger: { equipped: true }
      warding-amulet: {}
      form-gather: {}
      form-blade: {}
      form-throw: {}
      form-sphere: {}
      form-burst: {}
      form-shell: {}
      form-drain: {}
      form-motion: {}
      form-bind: {}
      fire-blade: {}
      fireball: {}
      frost-fetters: {}
      water-shield: {}
    en: |
      Battle mage
      Trusts the amulet against spells and hirelings against swords. One fire blade can fell an unwarded hero (MAGIC-7),
      so close in fast.
    ru: |
      Боевой маг
      От чар его бережёт амулет, от мечей — наёмники. Одно огненное лезвие свалит героя без щита (MAGIC-7), так что
      сближайтесь быстро.
