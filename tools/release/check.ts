import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { ClassicLevel } from "classic-level";
import { strFromU8, unzipSync, type Unzipped } from "fflate";
import { remove, write } from "../build/files.ts";

interface Manifest {
  esmodules: string[];
  styles: { src: string }[];
  languages: { path: string }[];
  packs: { path: string }[];
}

/** A path from the system's root, alone in quotes or after the system's own address. */
const FROM_ROOT = /(?<=["'`]|systems\/six-realms\/|\}\/)(?:assets|icons(?!\/svg\/)|templates)\/[\w/.-]+\.\w+/g;
/** A path from the file that names it: in a style sheet, an import, a worker's address. */
const FROM_FILE = /(?<=url\(["']?|(?:from|import\(|new URL\()["'`])[\w./][\w/.-]*\.(?:svg|png|webp|woff2|mjs)\b/g;

/** Every document of a pack, as text. Undefined if it does not open. */
async function readPack(files: Unzipped, path: string): Promise<string | undefined> {
  const folder = mkdtempSync(join(tmpdir(), "six-realms-release-"));
  for (const [file, bytes] of Object.entries(files)) {
    if (posix.dirname(file) === path) write(join(folder, posix.basename(file)), bytes);
  }
  const database = new ClassicLevel(folder, { createIfMissing: false });
  try {
    return (await database.values().all()).join("\n");
  } catch {
    return undefined;
  } finally {
    await database.close();
    remove(folder);
  }
}

/** Opens a release and lists whatever it refers to and does not hold. */
export async function findMissing(zip: Uint8Array): Promise<string[]> {
  const files = unzipSync(zip);
  if (!files["system.json"]) return ["system.json"];
  const { esmodules, styles, languages, packs } = JSON.parse(strFromU8(files["system.json"])) as Manifest;
  const wanted = [...esmodules, ...styles.map(({ src }) => src), ...languages.map(({ path }) => path)];

  for (const [file, bytes] of Object.entries(files)) {
    if (!/\.(?:mjs|css|hbs|json)$/.test(file)) continue;
    const text = strFromU8(bytes);
    const relative = (text.match(FROM_FILE) ?? []).map((path) => posix.join(posix.dirname(file), path));
    wanted.push(...(text.match(FROM_ROOT) ?? []), ...relative);
  }
  for (const { path } of packs) {
    const documents = await readPack(files, path);
    wanted.push(...(documents ? (documents.match(FROM_ROOT) ?? []) : [path]));
  }
  return [...new Set(wanted)].filter((file) => !files[file]);
}
