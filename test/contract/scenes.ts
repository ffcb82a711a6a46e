import { listen, make, makeActor, nextHook } from "./world.ts";

async function stage() {
  const actor = await makeActor();
  const scene = await make("Scene", {
    name: "Contract",
    navigation: false,
    padding: 0,
    grid: { type: 1, size: 100, distance: 5 },
  });
  const tokens = await scene.createEmbeddedDocuments(
    "Token",
    [0, 300].map((x) => ({ actorId: actor.id, actorLink: false, x, y: 0 })),
  );
  return { actor, scene, tokens: tokens.toSorted((a, b) => a.x - b.x) };
}

export const scenes = {
  async "an unlinked token's actor shares its base's id, but not its UUID or its changes"(same) {
    const {
      actor,
      tokens: [first, second],
    } = await stage();
    await first.actor.update({ name: "Changed" });
    same([first.actor.id, first.actor.uuid], [actor.id, `${first.uuid}.Actor.${actor.id}`]);
    same([fromUuidSync(first.actor.uuid).name, second.actor.name, actor.name], ["Changed", "Contract", "Contract"]);
  },

  async "distance is measured in scene units, on a scene that nobody views"(same) {
    const { scene, tokens } = await stage();
    same(
      scene.grid.measurePath(
        tokens.map((token) => token.getCenterPoint()),
        {},
      ).distance,
      15,
    );
  },

  async "preMoveToken knows the method and the destination, and false keeps the token in place"(same) {
    const [
      {
        tokens: [token],
      },
      heard,
    ] = [await stage(), []];
    listen("preMoveToken", (_, { method, destination }) => (heard.push([method, destination.x]), false));
    await token.update({ x: 100 });
    same([heard, token.x], [[["api", 100]], 0]);
  },

  async "a region holds the points inside its shapes"(same) {
    const { scene, tokens } = await stage();
    const [region] = await scene.createEmbeddedDocuments("Region", [
      { name: "Mud", shapes: [{ type: "rectangle", x: 0, y: 0, width: 200, height: 200 }] },
    ]);
    same(
      tokens.map((token) => region.testPoint(token.getCenterPoint())),
      [true, false],
    );
  },

  async "turn events come in order going forward, and not at all going back"(same) {
    const combat = await make("Combat", { combatants: [1, 2].map((initiative) => ({ name: "Contract", initiative })) });
    // Core's own handlers, so that the system posts no cards for these rounds.
    for (const name of ["_onUpdate", "_onDelete"]) combat[name] = foundry.documents.Combat.prototype[name];
    const heard = [];
    for (const event of ["EndTurn", "EndRound", "StartRound", "StartTurn"])
      combat[`_on${event}`] = async () => void heard.push(event);
    const goTo = (round, turn) => Promise.all([nextHook("combatTurnChange"), combat.update({ round, turn })]);
    await goTo(1, 1);
    heard.length = 0;
    await goTo(2, 0);
    await goTo(1, 1);
    same(heard, ["EndTurn", "EndRound", "StartRound", "StartTurn"]);
  },
};
