export { expect } from "@playwright/test";
export * from "./board.ts";
export * from "./dice.ts";
export * from "./looks.ts";
export * from "./sidebar.ts";
export { type Table, test } from "./table.ts";
