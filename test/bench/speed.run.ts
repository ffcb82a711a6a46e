/** `npm run bench`. It prints every row, and says of each whether its target is met. */
import { test as base, withTable } from "../e2e/support/table.ts";
import { asTable, type Row } from "./measure.ts";
import { heapRow, logRows, roundRow, sheetRow, toughenBandit, waitRows, writesRow } from "./pages.ts";
import { ruleRows, sizeRow } from "./rules.ts";

/** The small case of each comparison gets a world of its own, which the large one cannot slow. */
const test = base.extend({
  control: ({ browser, system, generation, world }, use) => withTable({ browser, system, generation, world }, use),
});

test("speed", async ({ table, control }) => {
  const [gm, other] = [await table.join("Gamemaster"), await control.join("Gamemaster")];
  const fighters = await gm.evaluate(() => {
    const [attacker, target] = ["Radomir", "Bandit 1"].map((name) =>
      canvas.scene.tokens.getName(name).actor.system.snapshot(),
    );
    return JSON.parse(JSON.stringify({ attacker, target }));
  });
  const rows: Row[] = [];
  const add = (...measured: Row[]) => {
    for (const row of measured) console.log(`${row.what}: ${row.measured}`);
    rows.push(...measured);
  };
  add(...(await ruleRows(fighters)), sizeRow());
  add(await heapRow(gm));
  add(...(await waitRows(gm)));
  add(await sheetRow(gm));
  for (const page of [gm, other]) await toughenBandit(page);
  add(await writesRow(table, gm));
  add(await roundRow(gm, other));
  for (const page of [gm, other]) {
    await page.evaluate(async () => {
      await game.combat.delete();
      const extras = canvas.scene.tokens.filter(({ name }) => name === "Extra").map(({ id }) => id);
      await canvas.scene.deleteEmbeddedDocuments("Token", extras);
      await Actor.implementation.deleteDocuments(
        game.actors.filter(({ name }) => name.endsWith(" items")).map(({ id }) => id),
      );
    });
    await toughenBandit(page);
  }
  await control.reload(other);
  add(...(await logRows(gm, other)));
  console.log(`\n${asTable(rows.toSorted((a, b) => Number(!a.target) - Number(!b.target)))}\n`);
});
