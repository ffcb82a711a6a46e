/** The checks may run in someone's real world, so all that they make is removed again. */
const chores = [];

export const afterwards = (chore) => chores.push(chore);

/** One chore that fails does not keep the others from being done. */
export async function tidyUp() {
  const failures = [];
  for (const chore of chores.splice(0).reverse())
    await Promise.resolve()
      .then(chore)
      .catch((error) => failures.push(error));
  if (failures.length) throw failures[0];
}

export async function make(type, data = {}) {
  const document = await getDocumentClass(type).create(data);
  afterwards(() => document.delete());
  return document;
}

export const makeActor = (data = {}) => make("Actor", { name: "Contract", type: "npc", ...data });

export async function shown(app) {
  afterwards(() => app.close({ animate: false }));
  return app.render({ force: true });
}

/** Two unlinked tokens of one actor, three squares apart. */
export async function stage(data = {}) {
  const actor = await makeActor(data);
  const grid = { type: 1, size: 100, distance: 5 };
  const scene = await make("Scene", { name: "Contract", navigation: false, padding: 0, tokenVision: false, grid });
  const placed = [0, 300].map((x) => ({ actorId: actor.id, actorLink: false, x, y: 0, displayBars: 50 }));
  const tokens = await scene.createEmbeddedDocuments("Token", placed);
  return { actor, scene, tokens: tokens.toSorted((a, b) => a.x - b.x) };
}

/** It has core's own handlers, so that the system posts no cards for its rounds. */
export async function quietCombat() {
  const combat = await make("Combat", { combatants: [1, 2].map((initiative) => ({ name: "Contract", initiative })) });
  for (const name of ["_onUpdate", "_onDelete"]) combat[name] = foundry.documents.Combat.prototype[name];
  return combat;
}

/** Waits for what Foundry draws or sends in its own time. Gives up with the last value seen. */
export async function until(look, patience = 5000) {
  const end = Date.now() + patience;
  while (!look() && Date.now() < end) await new Promise((resolve) => setTimeout(resolve, 25));
  return look();
}

/** Takes away the messages that this user posts during the check. */
export function sweepChat() {
  const posted = [];
  afterwards(async () => {
    for (const message of posted) if (game.messages.has(message.id)) await message.delete();
  });
  listen("createChatMessage", (message, _options, userId) => void (userId === game.userId && posted.push(message)));
  return posted;
}

export function loadDice(uniform) {
  const { randomUniform } = CONFIG.Dice;
  afterwards(() => (CONFIG.Dice.randomUniform = randomUniform));
  CONFIG.Dice.randomUniform = uniform;
}

export function listen(hook, listener) {
  const id = Hooks.on(hook, listener);
  afterwards(() => Hooks.off(hook, id));
}

export const nextHook = (hook) => new Promise((resolve) => listen(hook, (...values) => void resolve(values)));
export const isV14 = () => game.release.generation >= 14;

export async function fails(attempt) {
  try {
    await attempt();
    return false;
  } catch {
    return true;
  }
}
