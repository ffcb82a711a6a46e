entries:
  macro-party:
    icon: three-friends
    command: await game.system.api.openParty();
    en: |
      Party sheet
      Opens your party's sheet.
    ru: |
      Лист отряда
      Открывает лист вашего отряда.
  macro-request:
    icon: rolling-dices
    command: await game.system.api.declare("request", {});
    en: |
      Ask for a roll
      For the GM: asks the selected tokens, or else the party, for a roll.
    ru: |
      Запросить бросок
      Для мастера: запрашивает бросок у выбранных токенов, а если их нет — у отряда.
  macro-notice:
    icon: magnifying-glass
    command: |
      const { declare } = game.system.api;
      await declare("request", { skill: "investigation", characteristic: "perception", secretTn: true }, { mode: "gm" });
    en: |
      Does anyone notice?
      For the GM: an Investigation roll for everyone, on a card that the players do not see.
    ru: |
      Кто-нибудь заметил?
      Для мастера: бросок Расследования за всех, на карточке, которую игроки не видят.
  macro-rest:
    icon: campfire
    command: |
      const { declare, parties } = game.system.api;
      await declare("passTime", { party: parties()[0]?.uuid, rests: true });
    en: |
      A night's rest
      Passes eight hours, in which the party rests.
    ru: |
      Ночной отдых
      Пропускает восемь часов, за которые отряд отдыхает.
  macro-award:
    icon: laurels
    command: await game.system.api.declare("award", {});
    en: |
      Award experience
      For the GM: gives experience to the selected tokens, or else to the party.
    ru: |
      Выдать опыт
      Для мастера: выдаёт опыт выбранным токенам, а если их нет — отряду.
  macro-forum:
    icon: quill-ink
    command: |
      const card = game.messages.contents.findLast((message) => message.card && message.isContentVisible);
      await game.system.api.declare("forum", { card: card?.uuid });
    en: |
      Last card for a forum
      Shows the newest card as a forum post, ready to copy.
    ru: |
      Последняя карточка для форума
      Показывает последнюю карточку в виде сообщения для форума.
