/** What the npm scripts share. This folder runs before anything is installed, so it imports only Node itself. */
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** @typedef {{ packages: Record<string, { version?: string, optional?: boolean } | undefined> }} Lockfile */

/**
 * Runs a program in the project's root and tells whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  return spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options }).status === 0;
}

/**
 * Runs a package's script through Node, which needs no shell on any platform.
 * @param {string} script A path inside node_modules.
 * @param {string[]} args
 */
export function runTool(script, args) {
  return run(process.execPath, [join(ROOT, "node_modules", script), ...args]);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} file */
function lockedPackages(file) {
  /** @type {unknown} */
  const lockfile = JSON.parse(readFileSync(join(ROOT, file), "utf8"));
  return /** @type {Lockfile} */ (lockfile).packages;
}

function isInstalled() {
  // A linked node_modules belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync(join(ROOT, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink()) return true;
  if (!existsSync(join(ROOT, "node_modules/.package-lock.json"))) return false;
  const installed = lockedPackages("node_modules/.package-lock.json");
  return Object.entries(lockedPackages("package-lock.json")).every(
    ([path, wanted]) => path === "" || wanted?.optional === true || installed[path]?.version === wanted?.version,
  );
}

export function install() {
  if (isInstalled()) return;
  console.log("Installing dependencies…");
  // Every native package here ships its binaries, and our own `prepare` would only build twice.
  const command = "npm ci --include=dev --ignore-scripts --no-audit --no-fund";
  if (!run(command, [], { shell: true })) fail("Could not install the dependencies; npm's reason is above.");
}

/** @param {string[]} [steps] */
export function build(steps = []) {
  if (!run(process.execPath, ["--import", "tsx", "tools/build/main.ts", ...steps])) fail("The build failed.");
}

/**
 * Runs every check, even after one fails, then prints the results and sets the exit code.
 * @param {Record<string, () => boolean>} checks
 */
export function runChecks(checks) {
  const results = Object.entries(checks).map(([name, check]) => {
    console.log(`\n▶ ${name}`);
    const started = Date.now();
    const passed = check();
    if (!passed) process.exitCode = 1;
    return `${passed ? "passed" : "FAILED"}  ${name} (${((Date.now() - started) / 1000).toFixed(0)} s)`;
  });
  console.log(`\n${results.join("\n")}`);
}
