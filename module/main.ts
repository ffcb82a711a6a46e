import { api } from "./api";
import { combat } from "./features/combat";
import { core } from "./features/core";
import type { Feature } from "./features/feature";
import { keep } from "./features/keep";
import { levels } from "./features/levels";
import { magic } from "./features/magic";
import { party } from "./features/party";

const FEATURES: Feature[] = [core, combat, keep, magic, levels, party];

Hooks.once("init", () => {
  Object.assign(game.system, { api });
  for (const feature of FEATURES) feature.init?.();
});

Hooks.once("ready", () => {
  for (const feature of FEATURES) feature.ready?.();
});
