/** Built to `quench.mjs`. The assumptions themselves are fetched only when the Quench module is active. */
Hooks.once("quenchReady", async (quench) => {
  // The other end of the check of the socket.
  const channel = `system.${game.system.id}`;
  game.socket.on(channel, (message, sender) => {
    if (message?.contract === "call") game.socket.emit(channel, { contract: `answer to ${sender}` });
  });
  const { registerAssumptions } = await import("./assumptions.ts");
  quench.registerBatch(`${game.system.id}.contract`, registerAssumptions, {
    displayName: `${game.system.title}: what it assumes of Foundry`,
  });
});
