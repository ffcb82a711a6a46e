import { SYSTEM_ID } from "./system";

/** The types ask for the keys of MODIFIER_KEYS, where Foundry takes its values. */
export function isModifierHeld(): boolean {
  const keyboard = game.keyboard as unknown as { isModifierActive(key: string): boolean };
  return ["Shift", "Control", "Alt"].some((key) => keyboard.isModifierActive(key));
}

/**
 * Foundry takes Tab, Space and the arrows for the map unless the focus is in a form's control. One who has reached
 * a link or a card's button by keyboard keeps those keys; one who clicked it leaves them to the map.
 */
export function keepKeysForControls(): void {
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement && target.closest(`.${SYSTEM_ID}`))
      target.toggleAttribute("data-keyboard-focus", target.matches(":focus-visible"));
  });
}
