import { SYSTEM_ID } from "./system";

const CHANNEL = `system.${SYSTEM_ID}`;

/** Reaches every other client, never this one. */
export function broadcast(message: object): void {
  game.socket.emit(CHANNEL, message);
}

/** The server adds the sender's id; a message without a known one is dropped. */
export function onBroadcast(listener: (message: unknown, sender: User) => void): void {
  game.socket.on(CHANNEL, (message: unknown, senderId: unknown) => {
    const sender = typeof senderId === "string" ? game.users.get(senderId) : undefined;
    if (sender) listener(message, sender);
  });
}
