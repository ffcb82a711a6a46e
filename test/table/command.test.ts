import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { findSystemsFolder, install } from "../../tools/cli/install.ts";
import { readCommand } from "../../tools/cli/options.ts";
import { scratch, tinySystem } from "./tiny-system.ts";

function put(path, text = "") {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

describe("options", () => {
  it("reads the table's flags", () => {
    expect(readCommand("--port 0 --data x --foundry 14 --lang ru --empty --no-open".split(" "))).toEqual({
      name: "table",
      port: 0,
      data: "x",
      generation: 14,
      language: "ru",
      empty: true,
      open: false,
    });
  });

  it.each([
    ["--port 70000", '--port takes 0 to 65535, not "70000"'],
    ["--foundry 12", '--foundry takes 13 or 14, not "12"'],
    ["--lang de", '--lang takes en or ru, not "de"'],
    ["--colour", "--colour"],
    ["instal", 'Unknown command "instal"'],
  ])("names what is wrong with %s", (line, message) => {
    expect(() => readCommand(line.split(" "))).toThrow(message);
  });
});

describe("finding Foundry", () => {
  it.each([
    ["win32", "AppData/Local/FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["linux", ".local/share/FoundryVTT"],
  ])("looks in the usual place on %s", (platform, usual) => {
    const home = scratch();
    mkdirSync(join(home, usual, "Data"), { recursive: true });
    expect(findSystemsFolder(undefined, { platform, home, env: {} })).toBe(join(home, usual, "Data/systems"));
  });

  it("follows a data folder that was moved", () => {
    const [home, moved] = [scratch(), scratch()];
    put(join(home, ".local/share/FoundryVTT/Config/options.json"), JSON.stringify({ dataPath: moved }));
    mkdirSync(join(moved, "Data"));
    expect(findSystemsFolder(undefined, { platform: "linux", home, env: {} })).toBe(join(moved, "Data/systems"));
  });

  it("takes the data folder at any of its three levels, and names a path that is none", () => {
    const [root, machine] = [scratch(), { platform: "linux", home: scratch(), env: {} }];
    expect(() => findSystemsFolder(root, machine)).toThrow(root);
    mkdirSync(join(root, "Data/systems"), { recursive: true });
    for (const level of ["", "Data", "Data/systems"])
      expect(findSystemsFolder(join(root, level), machine)).toBe(join(root, "Data/systems"));
  });
});

describe("installing", () => {
  it("replaces its own older copy whole, and nothing beside it", () => {
    const systems = scratch();
    put(join(systems, "other/system.json"));
    put(join(install(tinySystem(), systems), "stale.mjs"));
    const target = install(tinySystem({ version: "2.0.0" }), systems);
    expect(readdirSync(systems).sort()).toEqual(["other", "tiny"]);
    expect(readdirSync(target).sort()).toEqual(["main.mjs", "system.json"]);
    expect(readFileSync(join(target, "system.json"), "utf8")).toContain("2.0.0");
  });

  it.each([
    ["someone else's folder", ["notes.txt"]],
    ["a checkout of the system", [".git", "system.json"]],
  ])("leaves %s alone", (_, files) => {
    const systems = scratch();
    for (const file of files) put(join(systems, "tiny", file), '{"id": "tiny"}');
    expect(() => install(tinySystem(), systems)).toThrow("was left alone");
    expect(readdirSync(join(systems, "tiny")).sort()).toEqual(files);
  });
});
