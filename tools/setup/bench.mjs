/** Runs one script of test/bench/ on a fresh build: `speed` measures, `threat` rates the compendiums' NPCs. */
import { ensureBrowser } from "./browser.mjs";
import { build, install, runTool } from "./project.mjs";

install();
ensureBrowser();
build();
const args = ["test", "--config", "test/bench/playwright.config.ts", ...process.argv.slice(2)];
if (!runTool("@playwright/test/cli.js", args)) process.exitCode = 1;
