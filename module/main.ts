import { api } from "./api";
import { core } from "./features/core";
import type { Feature } from "./features/feature";
import { keep } from "./features/keep";

const FEATURES: Feature[] = [core, keep];

Hooks.once("init", () => {
  Object.assign(game.system, { api });
  for (const feature of FEATURES) feature.init?.();
});

Hooks.once("ready", () => {
  for (const feature of FEATURES) feature.ready?.();
});
