/** Built to `quench.mjs`. The assumptions themselves are fetched only when the Quench module is active. */
Hooks.once("quenchReady", async (quench) => {
  const { registerAssumptions } = await import("./assumptions.ts");
  quench.registerBatch(`${game.system.id}.contract`, registerAssumptions, {
    displayName: `${game.system.title}: what it assumes of Foundry`,
  });
});
