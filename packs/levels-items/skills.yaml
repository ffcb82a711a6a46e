folder: { en: Skills, ru: Навыки }
defaults: { type: levelSkill }
entries:
  fencing:
    icon: fencer
    en: |
      Fencing
      Adds its bonus when you attack or block with a blade (LEVEL-14).
    ru: |
      Фехтование
      Даёт бонус, когда вы атакуете или блокируете клинком (LEVEL-14).
  brawling:
    icon: punch
    en: |
      Brawling
      Adds its bonus with fists, claws and whatever comes to hand (LEVEL-14).
    ru: |
      Драка
      Даёт бонус, когда в ход идут кулаки, когти и всё, что подвернётся (LEVEL-14).
  marksmanship:
    icon: crossbow
    en: |
      Marksmanship
      Adds its bonus when you shoot or throw (LEVEL-14).
    ru: |
      Меткость
      Даёт бонус при выстреле или броске (LEVEL-14).
  tumbling:
    icon: acrobatic
    en: |
      Tumbling
      Adds its bonus when you dodge, and in a chase (LEVEL-14).
    ru: |
      Увёртливость
      Даёт бонус при уклонении и в погоне (LEVEL-14).
  sneaking:
    icon: hidden
    en: |
      Sneaking
      Adds its bonus in a dispute over whether you are noticed (LEVEL-7).
    ru: |
      Тихий шаг
      Даёт бонус в споре о том, заметили ли вас (LEVEL-7).
  watchfulness:
    icon: eyeball
    en: |
      Watchfulness
      Adds its bonus when you look for someone hidden or listen for a lie (LEVEL-7).
    ru: |
      Бдительность
      Даёт бонус, когда вы ищете спрятавшегося или ловите собеседника на лжи (LEVEL-7).
  silver-tongue:
    icon: conversation
    en: |
      Silver Tongue
      Adds its bonus when you persuade, bargain or deceive (LEVEL-7).
    ru: |
      Красноречие
      Даёт бонус, когда вы убеждаете, торгуетесь или обманываете (LEVEL-7).
  old-lore:
    icon: spell-book
    en: |
      Old Lore
      Adds its bonus in disputes of riddles, rites and the wording of contracts (LEVEL-7).
    ru: |
      Старые предания
      Дают бонус в спорах о загадках, обрядах и букве договора (LEVEL-7).
