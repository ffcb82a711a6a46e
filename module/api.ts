/** `game.system.api`: what macros and modules may rely on. */
import { perform } from "./actions/perform";
import { declare, useItem } from "./apps/common/declare";
import { KeepDie } from "./dice/keep-die";
import { KeepRoll } from "./dice/keep-roll";
import * as rules from "./rules";

export const api = { rules, perform, declare, useItem, dice: { KeepDie, KeepRoll } };
