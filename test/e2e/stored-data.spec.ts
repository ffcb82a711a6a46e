import { readFileSync } from "node:fs";
import { cards, expect, notifications, test } from "./support/index.ts";
import { nameTokens, setSetting } from "./support/play.ts";

const formatOf = (page) => page.evaluate(() => game.settings.get("six-realms", "format"));

test("a migration reaches every kind of document, survives being cut off, and changes nothing the second time", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const mira = await table.join("Player 1");
  await expect.poll(() => formatOf(mira)).toBe(1);
  await nameTokens(gm);
  await gm.evaluate(async () => {
    const sword = { name: "Old sword", type: "weapon" };
    const { collection: pack } = await foundry.documents.collections.CompendiumCollection.createCompendium({
      label: "Hoard",
      type: "Item",
    });
    const owned = async (name) => (await actorOf(name).createEmbeddedDocuments("Item", [sword]))[0];
    const items = [
      await owned("Mira"),
      await owned("Bandit 1"),
      await Item.create(sword),
      await Item.create(sword, { pack }),
    ];
    for (const item of items) await item.update({ "system.slug": "" });
    await actorOf("Bandit 1").act("harm", { amount: 7, bleeds: true });
  });
  const swords = () =>
    gm.evaluate(async () => {
      const all = [
        ...actorOf("Mira").items,
        ...actorOf("Bandit 1").items,
        ...actorOf("Bandit 2").items,
        ...game.items,
        ...(await game.packs.get("world.hoard").getDocuments()),
      ];
      return all.filter(({ name }) => name === "Old sword").map((item) => item.toObject().system.slug);
    });
  expect(await swords()).toEqual(["", "", "", ""]);

  await setSetting(gm, "format", 0);
  table.faults.dropAfter.set("Gamemaster", 2);
  await table.reload(gm);
  await gm.waitForFunction(() => !game.socket.connected);
  expect(await formatOf(mira)).toBe(0);
  await table.reload(gm);
  await expect(notifications(gm).filter({ hasText: "The world is up to date: 2 changes made." })).toHaveCount(1);
  await nameTokens(gm);
  expect([await formatOf(gm), await swords()]).toEqual([1, Array(4).fill("old-sword")]);
  // Field case 21.
  expect(
    await gm.evaluate(async () => [actorOf("Bandit 1").system.wounds.value, await game.system.api.migrate()]),
  ).toEqual([7, 0]);

  const later = await gm.evaluate(async () => {
    const pack = game.packs.get("world.hoard");
    await pack.configure({ locked: true });
    const mark = (source) => (source.flags.world?.marked ? undefined : { "flags.world.marked": true });
    const steps = [{ to: 2, Actor: mark, Item: mark, ActiveEffect: mark, ChatMessage: mark }];
    await game.system.api.migrate(steps);
    const documents = [
      actorOf("Mira"),
      actorOf("Bandit 1").effects.contents[0],
      game.messages.contents[0],
      pack.contents[0],
    ];
    const failure = await game.system.api
      .migrate([{ to: 3, ChatMessage: () => JSON.parse("{") }])
      .catch((error) => error.reason.key);
    return [
      documents.map(({ flags }) => flags.world.marked),
      pack.locked,
      await game.system.api.migrate(steps),
      failure,
    ];
  });
  expect(later).toEqual([[true, true, true, true], true, 0, "Format.Failed"]);

  await setSetting(gm, "format", 2);
  const writes = table.writes.length;
  await table.reload(gm);
  await expect(notifications(gm)).toContainText(["saved by a later Six Realms (format 2; this one knows 1)"]);
  const refusal = await gm.evaluate(() =>
    game.actors
      .getName("Mira")
      .act("harm", { amount: 1 })
      .catch((error) => error.reason.key),
  );
  expect([refusal, table.writes.length]).toEqual(["Format.Newer", writes]);
});

test.describe("a released world", () => {
  test.use({ world: "empty" });

  // Never change this fixture: each later release must open it. A new format gets a fixture of its own.
  test("of format 1 opens whole, with every type, and its cards can still be undone", async ({ table }) => {
    const shelves = JSON.parse(readFileSync("test/fixtures/world-format-1.json", "utf8"));
    const typesIn = (documents) => new Set(documents.map(({ type }) => type)).size;
    const effects = shelves.Actor.flatMap(({ effects }) => effects);
    expect([shelves.Actor, shelves.Item, effects].map(typesIn)).toEqual([4, 13, 2]);
    const entries = Object.entries(shelves).flatMap(([shelf, documents]) =>
      documents.map((data) => ({ shelf, id: data._id, data })),
    );
    await table.restart((store) => store.write(entries));
    const gm = await table.join("Gamemaster");
    await expect(cards(gm).locator(".card")).toHaveCount(shelves.ChatMessage.length);

    const ours = ({ _id, name, type, system, items = [], effects = [] }) => ({
      _id,
      name,
      type,
      system,
      items: items.map(ours),
      effects: effects.map(ours),
    });
    for (const shelf of ["Actor", "Item", "ChatMessage"]) {
      const opened = await gm.evaluate(
        ([shelf, ids]) => ids.map((id) => game.collections.get(shelf).get(id)?.toObject()),
        [shelf, shelves[shelf].map(({ _id }) => _id)],
      );
      expect(opened.map(ours)).toMatchObject(shelves[shelf].map(ours));
    }
    await nameTokens(gm);
    const after = await gm.evaluate(async () => {
      const effects = game.actors.contents.flatMap((actor) => actor.effects.contents);
      for (const document of [...game.actors, ...game.items, ...effects])
        await (await document.sheet.render({ force: true })).close({ animate: false });
      const bandit = actorOf("Bandit 3");
      const before = [bandit.system.wounds.value, bandit.items.getName("Stolen sword").type];
      await game.messages.find(({ system }) => system.action === "harm" && system.declaration.amount === 7).undo();
      const smoke = game.scenes.active.regions.getName("Smoke").behaviors.contents[0].system.visibility;
      return [...before, bandit.system.wounds.value, smoke, game.combat.round];
    });
    expect(after).toEqual([7, "weapon", 0, "none", 1]);
  });
});
