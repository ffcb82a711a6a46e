import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { copy, fromRoot, remove, write } from "../files.ts";
import { writeIconsNamedIn } from "../icons.ts";
import { makePacks, type PackContent } from "./documents.ts";
import type { Document } from "./identity.ts";

const COLLECTIONS: Record<string, string | undefined> = { JournalEntry: "journal", RollTable: "tables" };

/** The embedded documents that LevelDB stores under keys of their own. An adventure is stored whole. */
const EMBEDDED: Record<string, string[] | undefined> = {
  actors: ["items", "effects"],
  items: ["effects"],
  journal: ["pages"],
  tables: ["results"],
};

function withKeys(document: Document, collections: string[], parents: string[] = []): Document {
  const ids = [...parents, document._id];
  const keyed: Document = { ...document, _key: `!${collections.join(".")}!${ids.join(".")}` };
  for (const name of EMBEDDED[collections.at(-1) ?? ""] ?? []) {
    keyed[name] = (document[name] as Document[]).map((child) => withKeys(child, [...collections, name], ids));
  }
  return keyed;
}

async function countStored(path: string): Promise<number> {
  const database = new ClassicLevel(path);
  const keys = await database.keys().all();
  await database.close();
  return keys.filter((key) => !key.includes(".")).length;
}

async function compile({ pack, folders, documents }: PackContent): Promise<void> {
  const collection = COLLECTIONS[pack.type] ?? `${pack.type.toLowerCase()}s`;
  const keyed = [
    ...folders.map((folder) => withKeys(folder, ["folders"])),
    ...documents.map((document) => withKeys(document, [collection])),
  ];
  const target = fromRoot(`dist/${pack.path}`);
  const staging = mkdtempSync(join(tmpdir(), "six-realms-pack-"));
  try {
    keyed.forEach((document, index) => write(join(staging, `${index}.json`), JSON.stringify(document)));
    await compilePack(staging, target);
  } finally {
    remove(staging);
  }
  // Foundry's tool drops without a word what it does not recognise.
  const stored = await countStored(target);
  if (stored !== keyed.length) throw new Error(`The pack "${pack.name}" holds ${stored} of ${keyed.length} documents.`);
  // LevelDB's own diary and lock are no part of the data.
  for (const file of ["LOG", "LOG.old", "LOCK"]) remove(join(target, file));
}

export async function buildPacks(): Promise<void> {
  const packs = makePacks();
  for (const { pack, documents } of packs) writeIconsNamedIn(JSON.stringify(documents), `packs/${pack.name}`);
  remove("dist/packs");
  copy("packs/assets", "dist/assets");
  await Promise.all(packs.map(compile));
}
