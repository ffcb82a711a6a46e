import { expect, expectPresentable, scriptDice, test } from "../e2e/support/index.ts";

test("the table reports what Foundry would let pass, and the checks can fail", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mistakes = [
    ['game.actors.getName("Mira").update({ "system.luck": 1 })', /system\.luck" is outside the schema/],
    ['game.i18n.localize("SIXREALMS.Absent")', /no "en" translation of SIXREALMS\.Absent/],
    ['game.socket.emit("other", { ids: new Set() })', /holds a Set/],
    ['Hooks.on("renderChatMessage", () => {})', /renderChatMessage is deprecated/],
    ['Hooks.on("ask", async () => false), Hooks.call("ask")', /async listener cannot cancel/],
    ['void Promise.reject(new Error("Nobody caught this"))', /Nobody caught this/],
    table.generation === 13
      ? ['ChatMessage.create({ content: "a" }, { messageMode: "gm" })', /V13 ignores the option messageMode/]
      : ['game.user.update({ "flags.-=a": null })', /"-=a" is deprecated/],
  ] as const;
  for (const [code, complaint] of mistakes) {
    await gm.evaluate(`(async () => void (await (${code})))()`);
    await table.expectError(complaint);
  }
  await expect(gm.evaluate("foundry.utils.invented")).rejects.toThrow("foundry.utils.invented is not provided");
  await expect(gm.evaluate('game.settings.get("core", "invented")')).rejects.toThrow("not a registered game setting");

  await scriptDice(gm, [4]);
  await gm.evaluate('new Roll("1d6").evaluate().then(() => {})');
  await table.expectError(/A d6 was rolled, but the script has a d10 next/);

  const flaws = {
    "clipped: Тотальная": '<p style="width: 30px; overflow: hidden">Тотальная</p>',
    "untranslated: SIXREALMS.Title": "SIXREALMS.Title",
    "button-name": "<button></button>",
  };
  for (const [finding, html] of Object.entries(flaws)) {
    await gm.locator(".table-hint span").evaluate((element, html) => (element.innerHTML = html), html);
    await expect(expectPresentable(gm, ".table-hint")).rejects.toThrow(finding);
  }
});
