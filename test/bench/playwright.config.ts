import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.ts";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.run.ts",
  outputDir: "../../test-results/bench",
  workers: 1,
  timeout: 1_800_000,
  projects: [{ name: "bench" }],
});
