import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { io } from "socket.io-client";
import { describe, expect, it, onTestFinished } from "vitest";
import { Faults } from "../../tools/table/server/session.ts";
import { loadSystem } from "../../tools/table/server/system.ts";
import { startTable } from "../../tools/table/server/table.ts";
import { scratch, tinySystem } from "./tiny-system.ts";

const PLAYER_ONE = "userPlayerOne000";

async function open(options = {}) {
  const system = await loadSystem(tinySystem());
  const table = await startTable({
    system,
    pageDirectory: "tools/table/public",
    dataDirectory: scratch(),
    port: 0,
    generation: 13,
    ...options,
  });
  let closing;
  const close = () => (closing ??= table.close());
  onTestFinished(close);
  return { ...table, close };
}

function connect(url, user, extraHeaders = {}) {
  const socket = io(url, {
    transports: ["websocket"],
    auth: { user },
    reconnection: false,
    forceNew: true,
    extraHeaders,
  });
  onTestFinished(() => void socket.close());
  return socket;
}

async function sit(url, user) {
  const socket = connect(url, user);
  const { result: welcome } = await socket.emitWithAck("join", null);
  const write = (action, type, entries, parents = []) =>
    socket.emitWithAck("modifyDocument", { action, type, entries, parents, pack: null, options: {} });
  return { socket, welcome, write };
}

async function statusOf(port, path, headers = {}) {
  const [response] = await once(get({ host: "127.0.0.1", port, path, headers }), "response");
  response.resume();
  return response.statusCode;
}

const hero = (letter, more = {}) => ({
  _id: letter.repeat(16),
  name: letter,
  type: "hero",
  system: {},
  ownership: { default: 0 },
  ...more,
});
const stored = async (url, type) => (await sit(url, "Gamemaster")).welcome.documents[type];

describe("starting", () => {
  it("names a busy port", async () => {
    const { port } = await open();
    await expect(open({ port })).rejects.toThrow(`Port ${port} is already in use`);
  });

  it("names a data folder that it cannot write to", async () => {
    const file = join(scratch(), "file");
    writeFileSync(file, "");
    await expect(open({ dataDirectory: join(file, "world") })).rejects.toThrow(
      `Cannot write to the data folder ${file}`,
    );
  });

  it("refuses a data folder that another table is using", async () => {
    const dataDirectory = scratch();
    await open({ dataDirectory });
    await expect(open({ dataDirectory })).rejects.toThrow("Another table is using");
  });

  it("refuses a system that lists a missing file, or needs a newer Foundry", async () => {
    await expect(loadSystem(tinySystem({ styles: [{ src: "gone.css" }] }))).rejects.toThrow("gone.css");
    const system = await loadSystem(tinySystem({ compatibility: { minimum: "14" } }));
    await expect(open({ system })).rejects.toThrow("does not run on Foundry 13");
  });

  it("keeps the world across a restart", async () => {
    const dataDirectory = scratch();
    const first = await open({ dataDirectory });
    const gm = await sit(first.url, "Gamemaster");
    await gm.write("create", "Actor", [hero("a", { name: "Мира" }), hero("b")]);
    await gm.write("delete", "Actor", [hero("b")]);
    await first.close();
    expect((await stored((await open({ dataDirectory })).url, "Actor")).map(({ name }) => name)).toEqual(["Мира"]);
  });
});

describe("who is answered", () => {
  it("serves its own pages, and no other site's", async () => {
    const { port, url } = await open();
    expect(await statusOf(port, "/game", { origin: url })).toBe(200);
    expect(await statusOf(port, "/game", { origin: "https://example.org" })).toBe(403);
    expect(await statusOf(port, "/game", { host: `example.org:${port}` })).toBe(403);
  });

  it("refuses a socket from another origin", async () => {
    const socket = connect((await open()).url, "Gamemaster", { origin: "https://example.org" });
    const outcome = await new Promise((resolve) =>
      socket.on("connect", () => resolve("connected")).on("connect_error", () => resolve("refused")),
    );
    expect(outcome).toBe("refused");
  });

  it("serves the system's files by their exact names only", async () => {
    const { port } = await open();
    expect(await statusOf(port, "/systems/tiny/main.mjs")).toBe(200);
    for (const path of ["Main.mjs", "../dist/main.mjs", "..%2Fdist%2Fmain.mjs", "%"])
      expect(await statusOf(port, `/systems/tiny/${path}`), path).toBe(404);
  });

  it("names a user that it does not have", async () => {
    expect(await connect((await open()).url, "Nobody").emitWithAck("join", null)).toEqual({
      error: 'This table has no user "Nobody".',
    });
  });
});

describe("writes", () => {
  it("lets a player change only what they own, and refuses a mixed batch whole", async () => {
    const { url } = await open();
    const [own, other] = [hero("a", { ownership: { [PLAYER_ONE]: 3 } }), hero("b")];
    await (await sit(url, "Gamemaster")).write("create", "Actor", [own, other]);
    const player = await sit(url, "Player 1");
    expect(await player.write("update", "Actor", [{ _id: own._id, name: "Mine" }])).toHaveProperty("result");
    const refused = [
      ["create", "Actor", [hero("c")]],
      ["delete", "Actor", [other]],
      [
        "update",
        "Actor",
        [
          { _id: own._id, name: "Both" },
          { _id: other._id, name: "Both" },
        ],
      ],
      ["update", "Actor", [{ _id: own._id, ownership: { default: 3 } }]],
      ["update", "Actor", [{ _id: own._id, system: { secret: 1 } }]],
      ["create", "Item", [{ name: "Gift" }], [["Actor", other._id]]],
      ["create", "ChatMessage", [{ author: "userGamemaster00" }]],
      ["create", "Setting", [{ key: "tiny.rule", value: "1", user: null }]],
    ];
    for (const request of refused)
      expect((await player.write(...request)).error, JSON.stringify(request)).toMatch("lacks permission");
    expect((await stored(url, "Actor")).map(({ name }) => name)).toEqual(["Mine", "b"]);
  });

  it("stamps the real writer, and sanitises declared HTML only", async () => {
    const { url } = await open();
    const markup = '<p onclick="x()">Hi</p><script>x()</script>';
    await (
      await sit(url, "Assistant")
    ).write("create", "Actor", [
      hero("a", { system: { story: markup, motto: markup }, _stats: { lastModifiedBy: PLAYER_ONE } }),
    ]);
    const [actor] = await stored(url, "Actor");
    expect(actor.system).toEqual({ story: "<p>Hi</p>", motto: markup });
    expect(actor._stats.lastModifiedBy).toBe("userAssistant000");
  });

  it("can cut a user off after a write that is stored but never confirmed", async () => {
    const faults = new Faults();
    const { url } = await open({ faults });
    const gm = await sit(url, "Gamemaster");
    faults.dropAfter.set("Gamemaster", 2);
    await gm.write("create", "Actor", [hero("a")]);
    await expect(gm.write("create", "Actor", [hero("b")])).rejects.toThrow("disconnected");
    expect(await stored(url, "Actor")).toHaveLength(2);
    expect(faults.writes).toHaveLength(2);
  });

  it("passes a system message to the others with its sender, as often as asked", async () => {
    const faults = Object.assign(new Faults(), { copies: () => 2 });
    const { url } = await open({ faults });
    const seats = [await sit(url, "Player 1"), await sit(url, "Gamemaster")];
    const heard = [[], []];
    seats.forEach(({ socket }, index) => socket.on("system.tiny", (...values) => heard[index].push(values)));
    seats[0].socket.emit("system.tiny", "ping");
    for (const { socket } of seats) await socket.emitWithAck("join", null);
    expect(heard).toEqual([
      [],
      [
        ["ping", PLAYER_ONE],
        ["ping", PLAYER_ONE],
      ],
    ]);
  });
});
