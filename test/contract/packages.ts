import { isV14, makeActor, until } from "./world.ts";

const ownPacks = () => game.packs.filter(({ metadata }) => metadata.packageName === game.system.id);
const channel = () => `system.${game.system.id}`;

export const packages = {
  async "every entry of the system's compendiums loads"(same) {
    same(ownPacks().length, [...game.system.packs].length);
    for (const pack of ownPacks()) {
      const loaded = await pack.getDocuments();
      same([pack.collection, loaded.length > 0, loaded.length], [pack.collection, true, pack.index.size]);
    }
  },

  async "an index holds the flags that are asked for"(same) {
    const path = `flags.${game.system.id}.language`;
    const index = await game.packs.get(`${game.system.id}.skills`).getIndex({ fields: [path] });
    same([...new Set(index.map((entry) => foundry.utils.getProperty(entry, path)))].sort(), ["en", "ru"]);
  },

  async "an adventure's scene, stored as V13 has it, comes with its map and tokens"(same) {
    const [adventure] = await game.packs.get(`${game.system.id}.adventures`).getDocuments();
    const scene = new CONFIG.Scene.documentClass(adventure.toObject().scenes[0]);
    const { background } = isV14() ? scene.levels.contents[0] : scene;
    same([background.src, scene.tokens.size > 0], [scene.thumb, true]);
  },

  async "a worker starts from the system's folder"(same) {
    const [heroes, foes] = [await makeActor(), await makeActor()].map(({ uuid }) => ({ entrants: [uuid] }));
    same((await game.system.api.forecast({ heroes, foes, fights: 3 })).fights, 3);
  },

  "the system's tours are registered"(same) {
    same(
      ["keep", "levels"].map((id) => game.tours.has(`${game.system.id}.${id}`)),
      [true, true],
    );
  },

  async "the socket names a message's sender, and does not echo it"(same) {
    const others = game.users.filter(({ active, isSelf }) => active && !isSelf).map(({ id }) => id);
    if (!others.length) throw new Error("This check needs a second user: join as a player in another browser.");
    const heard = [];
    const hear = (message, sender) => void (message?.contract && heard.push([message.contract, sender]));
    game.socket.on(channel(), hear);
    game.socket.emit(channel(), { contract: "call" });
    await until(() => heard.length >= others.length);
    game.socket.off(channel(), hear);
    same(
      heard.sort(),
      others.sort().map((id) => [`answer to ${game.userId}`, id]),
    );
  },
};
