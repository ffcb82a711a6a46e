import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { EMBEDDED, WORLD_COLLECTIONS } from "../shared/documents.ts";
import { type Data, getProperty, isList, isNewerVersion, messageOf, textOf } from "../shared/objects.ts";
import { BUILDS, type Generation, type Manifest, type PackInfo } from "../shared/protocol.ts";
import { Problem } from "./problem.ts";

export interface SystemPack {
  metadata: PackInfo;
  documents: Data[];
  folders: Data[];
}

/** A built system, read once and shared by any number of tables. */
export interface System {
  directory: string;
  manifest: Manifest;
  packs: SystemPack[];
}

/** Opening a LevelDB locks and rewrites it, so a copy is read. */
async function readDatabase(path: string): Promise<Map<string, Data>> {
  const copy = await mkdtemp(join(tmpdir(), "table-pack-"));
  try {
    await cp(path, copy, { recursive: true });
    const database = new ClassicLevel<string, Data>(copy, { valueEncoding: "json", createIfMissing: false });
    const entries = await database.iterator().all();
    await database.close();
    return new Map(entries);
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

/** A parent lists its embedded documents by id; each has its own key, such as `!actors.items!ACTOR.ITEM`. */
function assemble(entries: Map<string, Data>, type: string, sublevel: string, id: string): Data {
  const data = entries.get(`!${sublevel}!${id}`);
  if (!data) throw new Problem(`A pack lacks its entry !${sublevel}!${id}.`);
  for (const [child, field] of Object.entries(EMBEDDED[type] ?? {})) {
    const children = data[field];
    if (!isList(children)) continue;
    data[field] = children.map((each) => assemble(entries, child, `${sublevel}.${field}`, `${id}.${textOf(each)}`));
  }
  if (type === "Token" && typeof data.delta === "string") {
    data.delta = assemble(entries, "Actor", `${sublevel}.delta`, `${id}.${data.delta}`);
  }
  return data;
}

async function readPack(path: string, metadata: PackInfo): Promise<SystemPack> {
  const entries = await readDatabase(path);
  const all = (type: string): Data[] => {
    const sublevel = WORLD_COLLECTIONS[type] ?? "adventures";
    const keys = [...entries.keys()].filter((key) => key.startsWith(`!${sublevel}!`));
    return keys.map((key) => assemble(entries, type, sublevel, key.slice(sublevel.length + 2)));
  };
  return { metadata, documents: all(metadata.type), folders: all("Folder") };
}

export async function loadSystem(directory: string): Promise<System> {
  let manifest: Manifest;
  try {
    manifest = JSON.parse(await readFile(join(directory, "system.json"), "utf8")) as Manifest;
  } catch (error) {
    throw new Problem(`There is no built system in ${directory}: ${messageOf(error)}`);
  }
  const packs = (manifest.packs ?? []).map((pack) => ({ ...pack, path: pack.path ?? `packs/${pack.name}` }));
  const files = [
    ...(manifest.esmodules ?? []),
    ...(manifest.styles ?? []).map((style) => (typeof style === "string" ? style : style.src)),
    ...[...(manifest.languages ?? []), ...packs].map(({ path }) => path),
  ];
  const missing = files.filter((file) => !existsSync(join(directory, file)));
  if (missing.length) throw new Problem(`system.json lists files that do not exist: ${missing.join(", ")}`);
  const reading = packs.map(({ path, ...pack }) => {
    if (["Actor", "Item"].includes(pack.type) && !pack.system) throw new Problem(`Pack ${pack.name} names no system.`);
    const id = `${manifest.id}.${pack.name}`;
    return readPack(join(directory, path), { ...pack, id, packageType: "system", packageName: manifest.id });
  });
  return { directory, manifest, packs: await Promise.all(reading) };
}

/** Foundry refuses a system outside its `compatibility`, and pack entries saved by a newer core. */
export function checkCompatibility({ manifest, packs }: System, generation: Generation): void {
  const version = `${generation}.${BUILDS[generation]}`;
  const { minimum = 0, maximum = generation } = manifest.compatibility ?? {};
  if (isNewerVersion(minimum, version) || generation > parseInt(String(maximum))) {
    throw new Problem(`${manifest.title} does not run on Foundry ${version}.`);
  }
  for (const { metadata, documents } of packs) {
    const newer = documents.find((data) => isNewerVersion(textOf(getProperty(data, "_stats.coreVersion")), version));
    if (newer) throw new Problem(`${textOf(newer.name)} in ${metadata.id} was saved by a Foundry after ${version}.`);
  }
}
