/** The few cards that the pipeline must find again, so that no action searches the whole log. */
import { CardData } from "../data/card";
import { modelOf } from "../foundry/models";
import { listen } from "../foundry/system";

const open = new Set<string>();
const byKey = new Map<string, Set<string>>();

export function findCard(id: string): CardData | undefined {
  return modelOf(game.messages.get(id), CardData);
}

function file(message: ChatMessage): void {
  const card = modelOf(message, CardData);
  if (!card || !message.id) return;
  if (card.state === "submitted" || card.isCutOff) open.add(message.id);
  else open.delete(message.id);
  if (card.key) byKey.set(card.key, (byKey.get(card.key) ?? new Set<string>()).add(message.id));
}

export function indexCards(): void {
  for (const message of game.messages) file(message);
  listen(["createChatMessage", "updateChatMessage"], file);
}

/** Those that wait for the applier, oldest first. */
export function openCards(): CardData[] {
  return [...open].flatMap((id) => findCard(id) ?? []);
}

export function cardsWithKey(key: string): CardData[] {
  return [...(byKey.get(key) ?? [])].flatMap((id) => findCard(id) ?? []);
}
