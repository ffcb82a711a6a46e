/** Paths and file helpers of the build. Every path is relative to the project's root. */
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export function fromRoot(path: string): string {
  return resolve(ROOT, path);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The matching files at any depth, sorted, with forward slashes on every platform. */
export function filesUnder(folder: string, pattern: RegExp): string[] {
  if (!existsSync(fromRoot(folder))) return [];
  return readdirSync(fromRoot(folder), { recursive: true, encoding: "utf8" })
    .map((file) => `${folder}/${file.replaceAll("\\", "/")}`)
    .filter((file) => pattern.test(file))
    .sort();
}

export function readText(file: string): string {
  return readFileSync(fromRoot(file), "utf8");
}

export function readJson(file: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(readText(file));
    if (!isRecord(value)) throw new Error("it must hold an object");
    return value;
  } catch (cause) {
    throw new Error(`${file}: ${messageOf(cause)}`, { cause });
  }
}

export function write(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(fromRoot(file)), { recursive: true });
  writeFileSync(fromRoot(file), content);
}

export function writeJson(file: string, value: unknown): void {
  write(file, `${JSON.stringify(value, null, 2)}\n`);
}

export function copy(from: string, to: string): void {
  cpSync(fromRoot(from), fromRoot(to), { recursive: true });
}

export function remove(path: string): void {
  rmSync(fromRoot(path), { recursive: true, force: true });
}
