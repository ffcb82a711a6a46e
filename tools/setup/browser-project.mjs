/** Runs one of the Playwright projects that `npm test` leaves out. */
import { ensureBrowser } from "./browser.mjs";
import { build, install, runChecks, runTool } from "./project.mjs";

const project = process.argv[2] ?? "";

install();
ensureBrowser();
if (project !== "package") build();
runChecks({ [project]: () => runTool("@playwright/test/cli.js", ["test", `--project=${project}`]) });
