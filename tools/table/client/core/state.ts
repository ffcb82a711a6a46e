/** The globals, as empty shells that start-up fills. Importing them here keeps the modules free of cycles. */
import type { Generation } from "../../shared/protocol.ts";
import type { Canvas } from "../board/canvas.ts";
import type { Config } from "../config.ts";
import type { Game, Interface } from "../game.ts";

export const game = {} as Game;
export const CONFIG = {} as Config;
export const ui = {} as Interface;
export const canvas = {} as Canvas;

const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
const theme = (new URLSearchParams(location.search).get("theme") ?? preferred) === "dark" ? "dark" : "light";

export const table = { generation: 13 as Generation, translated: false, theme };
export const isV14 = (): boolean => table.generation === 14;
