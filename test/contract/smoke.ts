/** The system itself at work. The expected numbers are those of the default house rules. */
import { loadDice, make, makeActor, shown, sweepChat } from "./world.ts";

/** Every d10 shows 4, and a d100 shows 35: the torso. */
const loadFours = () => loadDice(() => 0.655);

const ranks = (values) => ({
  characteristics: Object.fromEntries(Object.entries(values).map(([key, value]) => [key, { value }])),
});

async function drawn(document) {
  const sheet = await shown(document.sheet);
  const { element } = sheet;
  for (const link of element.querySelectorAll("nav.tabs [data-tab]")) link.click();
  const tabs = [...element.querySelectorAll(".tab")];
  const seen = {
    type: document.type,
    isOurs: element.classList.contains(game.system.id),
    isNamed: [element.querySelector("[name=name]")?.value, element.textContent].some((text) =>
      text?.includes("Contract"),
    ),
    showsLastTab: tabs.every((tab) => tab.checkVisibility() === (tab === tabs.at(-1))),
    untranslated: element.innerHTML.match(/SIXREALMS\.[\w.]+/g) ?? [],
  };
  await sheet.close({ animate: false });
  return [seen, { type: document.type, isOurs: true, isNamed: true, showsLastTab: true, untranslated: [] }];
}

const typesOf = (documentName) => Object.keys(game.system.documentTypes[documentName]);

export const smoke = {
  async "a skill roll posts a card with its dice"(same) {
    const items = [{ name: "Athletics", type: "skill", system: { rank: 2, characteristic: "strength" } }];
    const actor = await makeActor({ system: ranks({ strength: 3 }), items });
    sweepChat();
    loadFours();
    const message = await actor.rollSkill({ skill: "athletics", tn: 10, mode: "self" });
    // ROLL-1: 5k3.
    const [{ total, options, dice }] = message.rolls;
    same([dice[0].results.length, total, options.tn], [5, 12, 10]);
    same((await message.renderHTML()).querySelector(".message-content > .card") !== null, true);
  },

  async "an attack wounds, and undoing it heals"(same) {
    const attacker = await makeActor({ system: ranks({ agility: 4, strength: 3 }) });
    const target = await makeActor({ system: ranks({ agility: 1 }) });
    sweepChat();
    loadFours();
    // ROLL-2, COMBAT-6 and ROLL-7: 4k4 is 16 against a Defence TN of 10, and a fist's 3k1 is 4.
    const message = await attacker.attack({ target, mode: "self" });
    await message.apply();
    same([message.rolls[0].total, message.rolls[0].options.tn, target.system.wounds.value], [16, 10, 4]);
    await message.undo();
    same(target.system.wounds.value, 0);
  },

  async "each actor's sheet opens"(same) {
    for (const type of typesOf("Actor")) same(...(await drawn(await makeActor({ type }))));
  },

  async "each item's sheet opens"(same) {
    for (const type of typesOf("Item")) same(...(await drawn(await make("Item", { name: "Contract", type }))));
  },

  async "each effect's sheet opens"(same) {
    const actor = await makeActor();
    const data = typesOf("ActiveEffect").map((type) => ({ name: "Contract", type }));
    for (const effect of await actor.createEmbeddedDocuments("ActiveEffect", data)) same(...(await drawn(effect)));
  },
};
