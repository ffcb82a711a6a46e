import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server } from "socket.io";
import { getProperty, messageOf } from "../shared/objects.ts";
import type { Generation } from "../shared/protocol.ts";
import { isOwnRequest, serveFiles } from "./http.ts";
import { Problem } from "./problem.ts";
import { seed, type Starter } from "./seed.ts";
import { Faults, Session } from "./session.ts";
import { Store } from "./store.ts";
import { checkCompatibility, type System } from "./system.ts";
import { World } from "./world.ts";

export interface TableOptions {
  system: System;
  /** What `buildTable` made. */
  pageDirectory: string;
  dataDirectory: string;
  port: number;
  generation: Generation;
  starter?: Starter | undefined;
  /** The language of a new world's adventure. */
  language?: string;
  faults?: Faults;
}

export interface RunningTable {
  url: string;
  port: number;
  close(): Promise<void>;
}

export async function startTable(options: TableOptions): Promise<RunningTable> {
  const { system, generation, starter } = options;
  checkCompatibility(system, generation);
  const http = createServer(serveFiles(system, options.pageDirectory));
  try {
    await once(http.listen(options.port, "127.0.0.1"), "listening");
  } catch (error) {
    const cause = getProperty(error, "code") === "EADDRINUSE" ? "is already in use" : `failed (${messageOf(error)})`;
    throw new Problem(`Port ${options.port} ${cause}. Choose another with --port, or --port 0 for any free one.`);
  }
  try {
    const store = await Store.open(options.dataDirectory);
    const world = new World(store, system, generation);
    await seed(world, starter, options.language);
    const io = new Server(http, {
      serveClient: false,
      transports: ["websocket"],
      maxHttpBufferSize: 1e8,
      allowRequest: (request, decide) => decide(null, isOwnRequest(request)),
    });
    const session = new Session(io, world, options.faults ?? new Faults(), starter?.hintKey);
    const { port } = http.address() as AddressInfo;
    const close = async (): Promise<void> => {
      const closing = io.close();
      http.closeAllConnections();
      await closing;
      await session.enqueue(() => store.close());
    };
    return { url: `http://127.0.0.1:${port}`, port, close };
  } catch (error) {
    http.close();
    throw error;
  }
}
