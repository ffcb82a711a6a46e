import { readFileSync } from "node:fs";
import { chooseFromMenu, expect, findEntry, openTab, test } from "./support/index.ts";

/** Runs in the page. It is given the packs as they are stored, since a loaded document has been cleaned already. */
async function checkEntries(packs) {
  const problems = [];
  const seen = { documents: 0, links: 0, types: [] };
  const compare = (given, kept, path) => {
    if (given && typeof given === "object" && kept && typeof kept === "object")
      for (const key of Object.keys(given)) compare(given[key], kept[key], `${path}.${key}`);
    else if (given !== kept) problems.push(`${path}: ${JSON.stringify(given)} became ${JSON.stringify(kept)}`);
  };
  const validate = (documentName, data) => {
    seen.documents++;
    seen.types.push(data.type);
    for (const item of data.items ?? []) validate("Item", item);
    try {
      const document = new CONFIG[documentName].documentClass(structuredClone(data), { strict: true });
      document.validate({ strict: true });
      compare(data, document.toObject(), data.name);
    } catch (error) {
      problems.push(`${data.name}: ${error.message}`);
    }
  };
  const contents = { actors: "Actor", items: "Item", scenes: "Scene", journal: "JournalEntry", folders: "Folder" };
  for (const { type, documents } of packs)
    for (const data of documents) {
      validate(type, data);
      if (type !== "Adventure") continue;
      for (const [field, documentName] of Object.entries(contents))
        for (const inner of data[field] ?? []) validate(documentName, inner);
    }
  const links = [...JSON.stringify(packs).matchAll(/@UUID\[([^\]#]+)/g)].map((match) => match[1]);
  for (const uuid of new Set(links)) {
    seen.links++;
    if (!(await fromUuid(uuid))) problems.push(`${uuid} leads nowhere`);
  }
  return { problems, ...seen };
}

const { documentTypes } = JSON.parse(readFileSync("system.json", "utf8"));
const TYPES = ["Actor", "Item"].flatMap((name) => Object.keys(documentTypes[name]).map((type) => [name, type]));

test("every compendium entry fits its data model whole, and every link leads somewhere", async ({ table, system }) => {
  const gm = await table.join("Gamemaster");
  const packs = system.packs.map(({ metadata, documents }) => ({ type: metadata.type, documents }));
  const { problems, documents, links, types } = await gm.evaluate(checkEntries, packs);
  expect(problems).toEqual([]);
  expect(documents).toBeGreaterThan(1000);
  expect(links).toBeGreaterThan(20);
  expect(types).toEqual(expect.arrayContaining(TYPES.map(([, type]) => type)));

  const sword = packs.flatMap((pack) => pack.documents).find((data) => data.system?.slug === "sword");
  const spoilt = { ...sword, system: { ...sword.system, quantity: "2", description: "@UUID[Actor.nobody0000000000]" } };
  const found = await gm.evaluate(checkEntries, [{ type: "Item", documents: [spoilt] }]);
  expect(found.problems, "the check can fail").toEqual([
    expect.stringContaining("quantity"),
    expect.stringContaining("nowhere"),
  ]);
});

test("JSON export and import bring back every type of actor and item whole", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await gm.evaluate(async (types) => {
    // A hero who has lived a little: wounds, a ledger and a condition.
    const hero = game.actors.getName("Radomir");
    await hero.act("award", { amount: 20 });
    await hero.act("buyRank", { skill: "archery" });
    await hero.act("harm", { targets: [hero.uuid], amount: 7 });
    await hero.toggleStatusEffect("prone");
    const packs = game.packs.filter(({ documentName }) => ["Actor", "Item"].includes(documentName));
    const entries = [...game.actors, ...(await Promise.all(packs.map((pack) => pack.getDocuments()))).flat()];
    for (const [documentName, type] of types) {
      const size = (entry) => JSON.stringify(entry.toObject()).length;
      const [fullest] = entries.filter((entry) => entry.type === type).sort((a, b) => size(b) - size(a));
      const data = (type === "character" ? hero : fullest).toObject();
      await CONFIG[documentName].documentClass.createDocuments([
        { ...data, folder: null, name: `From ${type}` },
        { type, name: `Into ${type}` },
      ]);
    }
  }, TYPES);

  for (const [documentName, type] of TYPES) {
    const directory = await openTab(gm, documentName === "Actor" ? "actors" : "items");
    const [from, into] = await gm.evaluate(
      ([name, type]) => ["From", "Into"].map((side) => game.collections.get(name).getName(`${side} ${type}`).uuid),
      [documentName, type],
    );
    const download = gm.waitForEvent("download");
    await chooseFromMenu(await findEntry(directory, `From ${type}`), "Export data");
    const json = readFileSync(await (await download).path(), "utf8");
    const [original, copy] = await gm.evaluate(
      async ([from, into, json]) => {
        await fromUuidSync(into).importFromJSON(json);
        // These tell where a document is and who wrote it, not what it is.
        const content = (key, value) => (["_stats", "ownership", "folder"].includes(key) ? undefined : value);
        return [from, into].map((uuid) =>
          JSON.parse(JSON.stringify({ ...fromUuidSync(uuid).toObject(), _id: "", sort: 0 }, content)),
        );
      },
      [from, into, json],
    );
    expect(copy, type).toEqual(original);
  }
});
