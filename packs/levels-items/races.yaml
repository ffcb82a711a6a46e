folder: { en: Races, ru: Расы }
defaults: { type: race }
entries:
  human:
    icon: person
    system: { human: true }
    en: |
      Human
      Short-lived, stubborn and quick to learn. Hit points come back at half your level a day, or at your level with
      an artifact of regeneration (LEVEL-3); power points at your level every six hours (LEVEL-4). Spend power freely
      and avoid wounds.
    ru: |
      Человек
      Век недолог, зато упрямства и сметки хватает. За сутки возвращается половина уровня в очках здоровья, а с
      артефактом регенерации — целый уровень (LEVEL-3); очки силы — по уровню каждые шесть часов (LEVEL-4). Тратьте
      силу смело, а ран избегайте.
  vampire:
    icon: vampire-dracula
    en: |
      Vampire
      A courteous night-dweller who remembers every debt. Vampires win by the mind and by stealth. Both reserves come
      back at your level a day (LEVEL-3, LEVEL-4), so plan each hunt.
    ru: |
      Вампир
      Учтивый ночной житель, который помнит каждый долг. Вампиры берут внушением и скрытностью. Оба запаса
      восстанавливаются на уровень в сутки (LEVEL-3, LEVEL-4), так что каждую охоту стоит обдумать.
  werewolf:
    icon: werewolf
    en: |
      Werewolf
      Two skins and one temper. Werewolves track, chase and fight at arm's length. Both reserves come back at your
      level a day (LEVEL-3, LEVEL-4): wounds close fast, but fury is slow to return.
    ru: |
      Оборотень
      Две шкуры, один нрав. Оборотни выслеживают, догоняют и бьются вплотную. Оба запаса восстанавливаются на уровень
      в сутки (LEVEL-3, LEVEL-4): раны затягиваются быстро, а ярость копится долго.
  fae:
    icon: fairy
    en: |
      Fae
      A guest from under the hills, who never lies and is never to be believed. The fae command illusions and growing
      things. Both reserves come back at your level a day (LEVEL-3, LEVEL-4).
    ru: |
      Фейри
      Гость из-под холмов: никогда не лжёт, но верить ему нельзя. Фейри повелевают мороками и всем, что растёт. Оба
      запаса восстанавливаются на уровень в сутки (LEVEL-3, LEVEL-4).
  demon:
    icon: devil-mask
    en: |
      Demon
      An exile from below, held here by a contract or a whim. Demons deal in fire, fear and bargains. Both reserves
      come back at your level a day (LEVEL-3, LEVEL-4).
    ru: |
      Демон
      Изгнанник из нижнего мира, которого держит здесь договор или прихоть. Его орудия — огонь, страх и сделки. Оба
      запаса восстанавливаются на уровень в сутки (LEVEL-3, LEVEL-4).
