import { spawn } from "node:child_process";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Problem } from "../table/server/problem.ts";
import { loadSystem } from "../table/server/system.ts";
import { startTable } from "../table/server/table.ts";
import { findSystemsFolder, install } from "./install.ts";
import { type Command, readCommand, USAGE } from "./options.ts";
import { STARTER } from "./starter.ts";

// This file runs as build/cli.mjs, beside build/table and one folder away from dist.
const buildDirectory = dirname(fileURLToPath(import.meta.url));
const systemDirectory = join(buildDirectory, "..", "dist");

function openBrowser(url: string): void {
  const opener = process.platform === "win32" ? "explorer" : process.platform === "darwin" ? "open" : "xdg-open";
  spawn(opener, [url], { stdio: "ignore", detached: true })
    .on("error", () => console.log("Open that address in a browser."))
    .unref();
}

async function run(command: Command): Promise<void> {
  if (command.name === "help") {
    console.log(USAGE);
    return;
  }
  if (command.name === "install") {
    const folder = findSystemsFolder(command.folder, { platform: process.platform, home: homedir(), env: process.env });
    console.log(`Installed in ${install(systemDirectory, folder)}. Restart Foundry and create a world with it.`);
    return;
  }
  const dataDirectory = resolve(command.data);
  const table = await startTable({
    system: await loadSystem(systemDirectory),
    pageDirectory: join(buildDirectory, "table"),
    dataDirectory,
    port: command.port,
    generation: command.generation,
    language: command.language ?? new Intl.Locale(Intl.DateTimeFormat().resolvedOptions().locale).language,
    starter: command.empty ? undefined : STARTER,
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void table.close());
  console.log(`The practice table (as Foundry V${command.generation}) keeps its world in ${dataDirectory}.`);
  console.log(`Ctrl+C stops it. It is ready at\n${table.url}`);
  if (command.open) openBrowser(table.url);
}

try {
  await run(readCommand(process.argv.slice(2)));
} catch (error) {
  console.error(error instanceof Problem ? error.message : error);
  process.exitCode = 1;
}
