/** Carries requests to the applier, which takes them one at a time. */
import { randomId } from "../foundry/documents";
import { messageOf, reportError } from "../foundry/notify";
import { broadcast, onBroadcast } from "../foundry/socket";
import { listen, tellHook } from "../foundry/system";
import { RuleError } from "../rules/core/errors";
import { isRecord, plainCopy } from "../rules/core/json";
import { phrase, type Phrase } from "../rules/core/phrase";
import { readRecord, readText } from "../rules/core/read";
import { finish, fresh, isApplier, settle, Superseded } from "./applier";
import { indexCards, openCards } from "./card-index";
import type { Raw } from "./definition";
import { migrateWorld } from "./migrate";
import { handle, type Request } from "./requests";

const RESEND_MS = 3000;
const RESENDS = 20;
/** Time for the last writes of the GM who was the applier before to arrive. */
const HANDOVER_MS = 500;
/** How long a card's author has to ask for it to be settled, 3D dice included, before the GM does so unasked. */
const ORPHAN_MS = 25_000;
const REPLIES_KEPT = 1000;

let tail: Promise<unknown> = Promise.resolve();
const replies = new Map<string, Promise<Phrase | null>>();
const waiting = new Map<string, (refusal: Phrase | null) => void>();

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Whatever was cut off is finished first, so that no job reads half of another's writes. */
function enqueue<T>(job: () => Promise<T>): Promise<T> {
  const result = tail.then(async () => {
    for (const card of openCards())
      if (card.isCutOff && card.parent.isOwner) await finish(card).catch(reportUnlessSuperseded);
    return job();
  });
  tail = result.catch(() => undefined);
  return result;
}

function reportUnlessSuperseded(error: unknown): void {
  if (!(error instanceof Superseded)) reportError(error);
}

/** Resolves to the reason for a refusal, or to null. A request that comes again gets the first one's reply. */
function serve(id: string, request: Raw, sender: User): Promise<Phrase | null> {
  const key = `${sender.id ?? ""}:${id}`;
  const reply =
    replies.get(key) ??
    enqueue(() => handle(request, sender)).then(
      () => null,
      (error: unknown) => {
        if (error instanceof RuleError) return error.reason;
        if (error instanceof Superseded) {
          replies.delete(key);
          throw error;
        }
        console.error(error);
        return phrase("Error.Unexpected", { cause: messageOf(error) });
      },
    );
  replies.set(key, reply);
  if (replies.size > REPLIES_KEPT) replies.delete(replies.keys().next().value ?? "");
  return reply;
}

/** Undefined when no reply came in time, or the applier has changed. */
function askApplier(id: string, request: Request): Promise<Phrase | null | undefined> {
  return new Promise((resolve) => {
    const end = (reply?: Phrase | null): void => {
      clearTimeout(timer);
      stopListening();
      waiting.delete(id);
      resolve(reply);
    };
    const timer = setTimeout(end, RESEND_MS);
    const stopListening = listen(["userConnected"], () => end());
    waiting.set(id, end);
    broadcast({ id, request });
  });
}

/** Resolves once the applier has dealt with the request, and throws its refusal. */
export async function send(given: Request): Promise<void> {
  const [id, request] = [randomId(), plainCopy(given)];
  for (let attempt = 0; attempt < RESENDS; attempt++) {
    const reply = await (isApplier()
      ? serve(id, { ...request }, game.user).catch(() => undefined)
      : askApplier(id, request));
    if (reply) throw new RuleError(reply.key, reply.args);
    if (reply === null) return;
  }
  throw new RuleError("Error.NoReply");
}

function receive(message: unknown, sender: User): void {
  const { id, request, refusal } = readRecord(message);
  if (typeof id !== "string") return;
  if (isRecord(request)) {
    if (!game.user.isActiveGM) return;
    serve(id, request, sender).then((reason) => broadcast({ id, refusal: reason }), reportUnlessSuperseded);
  } else if (sender.isGM) {
    // A GM's client wrote it, from a phrase of its own.
    waiting.get(id)?.(isRecord(refusal) ? { ...refusal, key: readText(refusal.key) } : null);
  }
}

/** Settles the cards that nobody is going to ask about. A refusal is already written on its card. */
async function settleWaiting(olderThanMs: number): Promise<void> {
  for (const card of openCards()) {
    if (!game.user.isActiveGM || (olderThanMs && (firstSeen.get(card.parent) ?? 0) > Date.now() - olderThanMs))
      continue;
    await enqueue(async () => (fresh(card).state === "submitted" ? settle(fresh(card)) : undefined)).catch(
      (error: unknown) => {
        if (!(error instanceof RuleError)) reportUnlessSuperseded(error);
      },
    );
  }
}

const firstSeen = new WeakMap<ChatMessage, number>();
let wasActive = false;

async function takeOver(): Promise<void> {
  const isNew = game.user.isActiveGM && !wasActive;
  wasActive = game.user.isActiveGM;
  if (!isNew) return;
  if (game.users.some((user) => user.isGM && user.active && !user.isSelf)) tail = tail.then(() => pause(HANDOVER_MS));
  await enqueue(migrateWorld).catch(reportUnlessSuperseded);
  await settleWaiting(0);
  tellHook("tookOver");
}

export function startQueue(): void {
  indexCards();
  onBroadcast(receive);
  listen(["userConnected"], takeOver);
  listen(["createChatMessage", "updateChatMessage"], (message: ChatMessage.Implementation) => {
    if (!game.user.isActiveGM || !(message.card?.state === "submitted" || message.card?.isCutOff)) return;
    firstSeen.set(message, Date.now());
    setTimeout(() => void settleWaiting(ORPHAN_MS - 1000), ORPHAN_MS);
  });
  void takeOver();
}
