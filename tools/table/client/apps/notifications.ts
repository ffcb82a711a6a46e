import { type Data, dataOf, escapeHTML, mapValues, messageOf } from "../../shared/objects.ts";
import { cleanHTML, h, parse } from "../core/dom.ts";
import { game } from "../core/state.ts";
import { violation } from "../core/strict.ts";

const LIFETIME = 6000;

/** A message is HTML, as in Foundry: only the values given as `format` are escaped. */
function draw(message: unknown, { localize, format }: Data): DocumentFragment {
  const key = messageOf(message);
  const text = format
    ? game.i18n.format(key, mapValues(dataOf(format), escapeHTML))
    : localize
      ? game.i18n.localize(key)
      : key;
  if (game.i18n.has(text)) violation(`A notification shows the key ${text}.`);
  return parse(cleanHTML(text));
}

export class Notifications {
  readonly #list = document.body.appendChild(h("div", { id: "notifications", role: "status" }));

  notify(message: unknown, type = "info", options: Data = {}) {
    const remove = (): void => element.remove();
    const element = this.#list.appendChild(
      h(`p.notification.${type}${options.permanent ? ".permanent" : ""}`, { click: remove }, draw(message, options)),
    );
    if (!options.permanent && !options.progress) setTimeout(remove, LIFETIME);
    const update = ({ message: next, pct, ...how }: Data): void => {
      if (next) element.replaceChildren(draw(next, how));
      element.style.setProperty("--progress", String(Number(pct)));
      if (Number(pct) >= 1) setTimeout(remove, 500);
    };
    return { type, element, update, remove };
  }

  info(message: unknown, options: Data = {}) {
    return this.notify(message, "info", options);
  }
  success(message: unknown, options: Data = {}) {
    return this.notify(message, "success", options);
  }
  warn(message: unknown, options: Data = {}) {
    return this.notify(message, "warning", options);
  }
  error(message: unknown, options: Data = {}) {
    return this.notify(message, "error", options);
  }
  remove(notification: { remove(): void }): void {
    notification.remove();
  }
  clear(): void {
    this.#list.replaceChildren();
  }
}
