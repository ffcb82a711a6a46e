import type { Page } from "@playwright/test";

/**
 * Decides the next dice rolled on this page: a number is a d10's face, `[sides, face]` any other die's.
 * Rolling more dice than were scripted, or another kind, fails the test. `null` gives the dice back to chance.
 */
export async function scriptDice(page: Page, faces: (number | [sides: number, face: number])[] | null) {
  await page.evaluate((faces) => {
    const { prototype } = foundry.dice.terms.DiceTerm;
    globalThis.diceScript ??= { chance: prototype.randomFace };
    diceScript.left = faces ?? [];
    function scripted() {
      const next = diceScript.left.shift();
      const [sides, face] = Array.isArray(next) ? next : [10, next];
      if (face !== undefined && sides === this.faces) return face;
      console.error(
        `A d${this.faces} was rolled, but the script has ${face === undefined ? "run out" : `a d${sides} next`}.`,
      );
      return 1;
    }
    prototype.randomFace = faces ? scripted : diceScript.chance;
  }, faces);
}

/** The scripted faces that have not been rolled. */
export const diceLeft = (page: Page) => page.evaluate(() => diceScript.left);
