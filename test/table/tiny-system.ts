import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder that is removed when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "six-realms-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The least that counts as a built system. */
export function tinySystem(manifest = {}) {
  const folder = join(scratch(), "dist");
  mkdirSync(folder);
  const documentTypes = { Actor: { hero: { htmlFields: ["story"], gmOnlyFields: ["secret"] } } };
  const whole = {
    id: "tiny",
    title: "Tiny",
    version: "1.0.0",
    esmodules: ["main.mjs"],
    socket: true,
    documentTypes,
    ...manifest,
  };
  writeFileSync(join(folder, "system.json"), JSON.stringify(whole));
  writeFileSync(join(folder, "main.mjs"), "export {};");
  return folder;
}
