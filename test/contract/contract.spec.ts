import { expect, test } from "../e2e/support/index.ts";

test("the table keeps every assumption of the shipped Quench batch", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const census = () =>
    gm.evaluate(() => [game.actors, game.scenes, game.combats, game.messages].map(({ size }) => size));
  const before = await census();
  expect(await gm.evaluate(() => Hooks.events.quenchReady?.length), "system.json loads quench.mjs").toBe(1);

  // Quench gives a batch Mocha's and Chai's functions; these record the calls for the assertions below.
  const outcomes = await gm.evaluate(async () => {
    const batch = await new Promise((resolve) =>
      Hooks.callAll("quenchReady", { registerBatch: (_, register) => resolve(register) }),
    );
    const checks = [];
    let tidy, comparisons;
    batch({
      describe: (_, body) => body(),
      afterEach: (chore) => (tidy = chore),
      it: (title, run) => checks.push({ title, run }),
      assert: { deepEqual: (actual, expected) => comparisons.push({ actual, expected }) },
    });
    const outcomes = [];
    for (const { title, run } of checks) {
      comparisons = [];
      const error = await Promise.resolve()
        .then(run)
        .catch((error) => error.stack);
      await tidy();
      outcomes.push({ title, comparisons, error });
    }
    return outcomes;
  });

  expect(outcomes).not.toEqual([]);
  for (const { title, comparisons, error } of outcomes) {
    expect.soft(error, title).toBeUndefined();
    expect.soft(comparisons, title).not.toEqual([]);
    for (const { actual, expected } of comparisons) expect.soft(actual, title).toEqual(expected);
  }
  expect(await census(), "the batch leaves the world as it was").toEqual(before);
});
