import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/setup/browser.mjs";

const executablePath = findBrowser();
/** Run by scripts of their own, and not by `npm test`. */
const APART = ["test/package/**", "test/pictures/**"];
/** A slow test is tagged with the one mode that it runs in, unless BOTH_MODES is set. */
const taggedFor = (mode: string) => (process.env.BOTH_MODES ? undefined : new RegExp(`@${mode}`));

export default defineConfig<{ generation: 13 | 14 }>({
  testDir: "test",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // The limits only catch a hang: speed is measured by the bench.
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 15_000,
    viewport: { width: 1440, height: 900 },
    screenshot: "only-on-failure",
    launchOptions: {
      ...(executablePath && { executablePath }),
      args: [
        "--disable-background-networking",
        "--disable-gpu",
        "--disable-quic",
        "--disable-component-update",
        "--disable-sync",
        "--no-first-run",
      ],
    },
  },
  projects: [
    { name: "v13", testIgnore: APART, grepInvert: taggedFor("v14"), use: { generation: 13 } },
    { name: "v14", testIgnore: APART, grepInvert: taggedFor("v13"), use: { generation: 14 } },
    { name: "package", testDir: "test/package" },
    { name: "pictures", testDir: "test/pictures" },
  ],
});
