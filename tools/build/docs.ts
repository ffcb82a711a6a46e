/** `npm run docs`. Not a step of the build, which would hide a stale page from the test that looks for one. */
import { write } from "./files.ts";
import { MANUAL, rulesManual } from "./packs/manual.ts";

write(MANUAL, await rulesManual());
