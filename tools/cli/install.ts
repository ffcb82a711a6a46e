import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { renameSync, rmSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Problem } from "../table/server/problem.ts";
import { type Data, dataOf, messageOf, textOf } from "../table/shared/objects.ts";

export interface Machine {
  platform: string;
  home: string;
  env: Record<string, string | undefined>;
}

function readJson(path: string): Data {
  try {
    return dataOf(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return {};
  }
}

function usualFolders({ platform, home, env }: Machine): string[] {
  if (platform === "win32") return [join(env.LOCALAPPDATA ?? join(home, "AppData", "Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library", "Application Support", "FoundryVTT")];
  return [join(env.XDG_DATA_HOME ?? join(home, ".local", "share"), "FoundryVTT"), join(home, "foundrydata")];
}

/** Takes the user data folder, its `Data`, or its `Data/systems`. */
function systemsIn(folder: string): string | undefined {
  if (existsSync(join(folder, "Data"))) return join(folder, "Data", "systems");
  if (basename(folder) === "Data" && existsSync(folder)) return join(folder, "systems");
  if (basename(folder) === "systems" && existsSync(folder)) return folder;
  return existsSync(join(folder, "systems")) ? join(folder, "systems") : undefined;
}

export function findSystemsFolder(given: string | undefined, machine: Machine): string {
  // A moved data folder is recorded in the options at the usual place.
  const moved = (folder: string): string => textOf(readJson(join(folder, "Config", "options.json")).dataPath);
  const usual = [machine.env.FOUNDRY_VTT_DATA_PATH, ...usualFolders(machine).flatMap((at) => [moved(at), at])];
  const places = (given === undefined ? usual : [given]).flatMap((folder) => (folder ? [resolve(folder)] : []));
  const found = places.map(systemsIn).find(Boolean);
  if (found) return found;
  throw new Problem(
    `Found no Foundry data folder (one that holds "Data") at ${places.join(" or ")}.\n` +
      `Foundry shows it as "User Data Path" in its configuration. Then run: six-realms install PATH`,
  );
}

/** Copies beside the target and swaps, so that a failure leaves the installed version whole. */
export function install(systemDirectory: string, systemsFolder: string): string {
  const id = textOf(readJson(join(systemDirectory, "system.json")).id);
  if (!id) throw new Problem(`There is no built system in ${systemDirectory}. Run: npm run build`);
  const target = join(systemsFolder, id);
  const present = lstatSync(target, { throwIfNoEntry: false });
  if (present) {
    const isOurs = present.isDirectory() && readJson(join(target, "system.json")).id === id;
    const isVacant = present.isDirectory() && readdirSync(target).length === 0;
    if ((!isOurs && !isVacant) || existsSync(join(target, ".git"))) {
      throw new Problem(`${target} is not an installed copy of ${id}, so it was left alone. Move it and try again.`);
    }
  }
  try {
    mkdirSync(systemsFolder, { recursive: true });
    swapIn(systemDirectory, target);
  } catch (error) {
    throw new Problem(`Cannot install into ${target} (${messageOf(error)}). Close Foundry and check the folder.`);
  }
  return target;
}

function swapIn(source: string, target: string): void {
  const staging = mkdtempSync(join(dirname(target), `.${basename(target)}-`));
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  try {
    cpSync(source, fresh, { recursive: true });
    if (existsSync(target)) renameSync(target, old);
    renameSync(fresh, target);
  } finally {
    if (!existsSync(target) && existsSync(old)) renameSync(old, target);
    rmSync(staging, { recursive: true, force: true });
  }
}
