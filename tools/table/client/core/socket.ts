import { io } from "socket.io-client";
import { isObject } from "../../shared/objects.ts";
import type { Reply } from "../../shared/protocol.ts";
import { violation } from "./strict.ts";

export const socket = io({
  autoConnect: false,
  transports: ["websocket"],
  reconnectionDelay: 200,
  auth: { user: new URLSearchParams(location.search).get("user") },
});

export function checkJson(value: unknown, where: string): void {
  if (value instanceof Set || value instanceof Map || typeof value === "function") {
    violation(`${where} holds a ${value.constructor.name}, which JSON loses.`);
  } else if (isObject(value) && !("toJSON" in value)) {
    for (const [key, inner] of Object.entries(value)) checkJson(inner, `${where}.${key}`);
  }
}

/** `receive` runs in the order of arrival, before any later broadcast. A request that is cut off never settles. */
export function ask<T>(event: string, request: unknown, receive: (result: unknown) => T): Promise<T> {
  return new Promise((resolve, reject) => {
    socket.emit(event, request, (reply: Reply<unknown>) => {
      try {
        if ("error" in reply) throw new Error(reply.error);
        resolve(receive(reply.result));
      } catch (error) {
        reject(error instanceof Error ? error : new Error(String(error)));
      }
    });
  });
}

type Listener = (...values: unknown[]) => void;

/** `game.socket`. */
export const packageSocket = {
  get connected(): boolean {
    return socket.connected;
  },
  on: (event: string, listener: Listener): unknown => socket.on(event, listener),
  off: (event: string, listener?: Listener): unknown => socket.off(event, listener),
  emit(event: string, data: unknown): void {
    checkJson(data, `The message on ${event}`);
    socket.emit(event, data);
  },
};
