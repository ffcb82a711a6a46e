import { type Data, isEmpty, textOf } from "../../shared/objects.ts";
import { game, isV14 } from "../core/state.ts";
import { deprecated, violation } from "../core/strict.ts";

export const ROLL_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" };
export type Mode = keyof typeof ROLL_MODES;

/** The name of both the core setting and the create option. */
export const modeKey = (): string => (isV14() ? "messageMode" : "rollMode");
export const modeValue = (mode: Mode): string => (isV14() ? mode : ROLL_MODES[mode]);
export const modeOption = (mode: Mode): Data => ({ [modeKey()]: modeValue(mode) });
export const chosenMode = (): string => textOf(game.settings.get("core", modeKey()));

export function readModeOption(options: Data): string | undefined {
  if (isV14() && options.rollMode) deprecated("The option rollMode", "messageMode");
  if (!isV14() && options.messageMode) violation("V13 ignores the option messageMode.");
  return textOf(options[modeKey()]) || undefined;
}

export function applyMode(data: Data, value: string = chosenMode()): Data {
  const given = value === "roll" ? chosenMode() : isV14() && value === "ic" ? "public" : value;
  const mode = (Object.keys(ROLL_MODES) as Mode[]).find((each) => modeValue(each) === given);
  if (!mode) throw new Error(`"${value}" is not a message mode in this version of Foundry.`);
  if (mode === "public") data.whisper = [];
  else if (mode === "self") data.whisper = [game.userId];
  else if (isEmpty(data.whisper)) data.whisper = game.users.filter((user) => user.isGM).map(({ id }) => id);
  data.blind = mode === "blind";
  return data;
}
