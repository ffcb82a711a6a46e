import { readdir, readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join } from "node:path";
import type { System } from "./system.ts";

const TYPES: Record<string, string | undefined> = {
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
  ".woff": "font/woff",
  ".woff2": "font/woff2",
};

/** A foreign Host is DNS rebinding; a foreign Origin is another site's page. */
export function isOwnRequest({ headers, socket }: IncomingMessage): boolean {
  const hosts = ["127.0.0.1", "localhost"].map((name) => new URL(`http://${name}:${socket.localPort ?? 0}`).host);
  const { host = "", origin } = headers;
  const embedded = headers["sec-fetch-site"] === "cross-site" && headers["sec-fetch-dest"] !== "document";
  return hosts.includes(host) && (origin === undefined || origin === `http://${host}`) && !embedded;
}

/** Walks the folders by exact name: no path climbs out, and a name in the wrong case fails on every platform. */
async function readExact(root: string, steps: string[]): Promise<Buffer> {
  let path = root;
  for (const step of steps) {
    if (!(await readdir(path)).includes(step)) throw new Error("Not found");
    path = join(path, step);
  }
  return readFile(path);
}

async function find(system: System, pageDirectory: string, url: string): Promise<[Buffer, string]> {
  const path = decodeURIComponent(url.split("?")[0] ?? "").slice(1);
  const steps = path.split("/");
  const type = TYPES[extname(path)] ?? "text/plain; charset=utf-8";
  if (path === "" || path === "game") return [await readExact(pageDirectory, ["index.html"]), "text/html"];
  if (steps[0] === "systems" && steps[1] === system.manifest.id) {
    const inside = steps.slice(2);
    const inPack = system.manifest.packs?.some((pack) => `${inside.join("/")}/`.startsWith(`${pack.path ?? "packs"}/`));
    if (inPack) throw new Error("Pack databases are not served.");
    return [await readExact(system.directory, inside), type];
  }
  if (steps[0] !== "icons") return [await readExact(pageDirectory, steps), type];
  // Core's artwork is not ours to ship, so one plain picture stands in for it.
  return [await readExact(pageDirectory, [path.includes("mystery-man") ? "person.svg" : "icon.svg"]), "image/svg+xml"];
}

export function serveFiles(system: System, pageDirectory: string) {
  return (request: IncomingMessage, response: ServerResponse): void => {
    const send = (status: number, body: Buffer | string, type = "text/plain"): void => {
      const policy = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'none'";
      const headers = { "Content-Type": type, "X-Content-Type-Options": "nosniff", "Content-Security-Policy": policy };
      response.writeHead(status, headers).end(body);
    };
    if (!isOwnRequest(request)) {
      send(403, "The practice table answers only its own pages on this computer.");
      return;
    }
    find(system, pageDirectory, request.url ?? "/").then(
      ([body, type]) => send(200, body, type),
      () => send(404, "Not found"),
    );
  };
}
