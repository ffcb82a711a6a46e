/** The checks may run in someone's real world, so all that they make is removed again. */
const chores = [];

export const afterwards = (chore) => chores.push(chore);

export async function tidyUp() {
  for (const chore of chores.splice(0).reverse()) await chore();
}

export async function make(type, data = {}) {
  const document = await getDocumentClass(type).create(data);
  afterwards(() => document.delete());
  return document;
}

export const makeActor = (data = {}) => make("Actor", { name: "Contract", type: "npc", ...data });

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
