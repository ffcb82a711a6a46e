import { KeepRoll } from "../../dice/keep-roll";
import { attempt } from "../../foundry/notify";

const BARE_POOL = /^\d+(?:[dд]10(?:[eе]10)?)?[kк]\d+[nн]?(?:\s*[+-]\s*\d+)*$/i;

/** A line that is only a pool is rolled, as on a forum, with no `/r` before it. */
export function rollBarePools(): void {
  Hooks.on("chatMessage", (_log, typed) => {
    // V14 hands over the editor's HTML.
    const text = typed.replace(/<\/?p>/g, "").trim();
    if (!BARE_POOL.test(text)) return true;
    void attempt(() => new KeepRoll(text).toMessage({ speaker: ChatMessage.getSpeaker() }));
    return false;
  });
}
