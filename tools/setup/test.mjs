import { ensureBrowser } from "./browser.mjs";
import { build, install, runChecks, runTool } from "./project.mjs";

install();
console.log(`Browser: ${ensureBrowser() ?? "Playwright's Chromium"}`);
build();
runChecks({
  "unit tests": () => runTool("vitest/vitest.mjs", ["run", "--coverage"]),
  "browser tests": () =>
    runTool("@playwright/test/cli.js", ["test", ...process.argv.slice(2), "--project=v13", "--project=v14"]),
});
