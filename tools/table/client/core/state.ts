/** The globals, as empty shells that start-up fills. Importing them here keeps the modules free of cycles. */
import type { Generation } from "../../shared/protocol.ts";
import type { Canvas } from "../board/canvas.ts";
import type { Config } from "../config.ts";
import type { Game, Interface } from "../game.ts";

export const game = {} as Game;
export const CONFIG = {} as Config;
export const ui = {} as Interface;
export const canvas = {} as Canvas;

/** `generation` is read while classes are defined, so it must be set before they are imported. */
export const table: { generation: Generation; translated: boolean } = { generation: 13, translated: false };
export const isV14 = (): boolean => table.generation === 14;
