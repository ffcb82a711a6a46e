import { listen, make, makeActor, quietCombat } from "./world.ts";

export const documents = {
  async "an update that changes nothing resolves to undefined"(same) {
    const actor = await makeActor();
    same([(await actor.update({ name: "Other" })) === actor, await actor.update({ name: "Other" })], [true, undefined]);
  },

  async "a pre-hook cancels with false"(same) {
    const actor = await makeActor();
    listen("preUpdateActor", (document) => document !== actor);
    await actor.update({ name: "Other" });
    same(actor.name, "Contract");
  },

  async "an update's own options reach the hook that follows it"(same) {
    const [actor, heard] = [await makeActor(), []];
    listen("updateActor", (_, changes, options, userId) => void heard.push([changes.name, options.contract, userId]));
    await actor.update({ name: "Other" }, { contract: 7 });
    same(heard, [["Other", 7, game.userId]]);
  },

  async "the server records who wrote last, whatever the client says"(same) {
    const message = await make("ChatMessage", {
      content: "Contract",
      whisper: [game.userId],
      _stats: { lastModifiedBy: "a".repeat(16) },
    });
    same(message._stats.lastModifiedBy, game.userId);
    await message.update({ content: "Changed", "_stats.lastModifiedBy": "b".repeat(16) });
    same([message.content, message._stats.lastModifiedBy], ["Changed", game.userId]);
  },

  async "an embedded document keeps its id only with keepId"(same) {
    const [actor, _id] = [await makeActor(), "contractItem0000"];
    const create = async (options) =>
      (await actor.createEmbeddedDocuments("Item", [{ _id, name: "Rope", type: "gear" }], options))[0].id;
    same([(await create({})) === _id, (await create({ keepId: true })) === _id], [false, true]);
  },

  async "a message's content keeps buttons and data, and loses scripts and handlers"(same) {
    const { content } = await make("ChatMessage", {
      content: '<button data-a="1" onclick="x()">Go</button><script>x()</script>',
      whisper: [game.userId],
    });
    same(content, '<button data-a="1">Go</button>');
  },

  async "a status is toggled as an effect, and shows in the actor's statuses"(same) {
    const [actor, id] = [await makeActor(), CONFIG.specialStatusEffects.DEFEATED];
    await actor.toggleStatusEffect(id);
    same([actor.statuses.has(id), await actor.toggleStatusEffect(id, { active: true })], [true, true]);
    same(actor.effects.contents[0].type, "condition");
    same([await actor.toggleStatusEffect(id), actor.statuses.has(id)], [false, false]);
  },

  async "_preCreate sees only the data that was given, so a type's defaults apply"(same) {
    const [plain, told] = [{}, { actorLink: false }].map((prototypeToken) => ({ type: "character", prototypeToken }));
    const actors = [await makeActor(plain), await makeActor(told)];
    same(
      actors.map(({ prototypeToken }) => prototypeToken.actorLink),
      [true, false],
    );
  },

  async "combatTurn sets the turn along with a combatant's update"(same) {
    const combat = await quietCombat();
    await combat.update({ round: 1, turn: 0 });
    const last = combat.turns.at(-1);
    await last.update({ initiative: 9 }, { turnEvents: false, combatTurn: 0 });
    same([combat.turn, combat.combatant.id], [0, last.id]);
  },
};
