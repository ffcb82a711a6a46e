import { type Data, dataOf, textOf } from "../../shared/objects.ts";
import { all, h, icon, parse } from "../core/dom.ts";
import { t } from "../core/i18n.ts";
import { CONFIG } from "../core/state.ts";
import { type Awaitable, report } from "../core/strict.ts";
import type { Document } from "../documents/document.ts";
import type { Mode } from "../documents/message-modes.ts";
import { configOf, fromUuid, parseUuid } from "../documents/registry.ts";

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: Data) => Awaitable<HTMLElement | null | undefined>;
  onRender?: (element: HTMLElement) => void;
}

const COMMANDS: Record<string, Mode | "chosen" | undefined> = {
  r: "chosen",
  roll: "chosen",
  pr: "public",
  publicroll: "public",
  gmr: "gm",
  gmroll: "gm",
  br: "blind",
  broll: "blind",
  blindroll: "blind",
  sr: "self",
  selfroll: "self",
};

/** Reads `/r 2d6 # flavor` and its private forms. */
export function readRollCommand(text: string): { mode: Mode | "chosen"; formula: string; flavor: string } | undefined {
  const [, command = "", formula = "", flavor = ""] = /^\/(\w+)\s+([^#]+)(?:#(.*))?$/s.exec(text) ?? [];
  const mode = Object.hasOwn(COMMANDS, command.toLowerCase()) ? COMMANDS[command.toLowerCase()] : undefined;
  return mode && { mode, formula: formula.trim(), flavor: flavor.trim() };
}

export function contentLink(uuid: string, name: string, found = true): HTMLElement {
  if (!found) return h("a.content-link.broken", { "data-uuid": uuid }, icon("link-slash"), name);
  const { type = "", id } = parseUuid(uuid);
  const attributes = {
    draggable: "true",
    tabindex: 0,
    role: "link",
    "data-link": true,
    "data-uuid": uuid,
    "data-id": id,
    "data-type": type,
  };
  return h("a.content-link", attributes, icon(configOf(type).sidebarIcon), name);
}

const LINKS: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#[^\]]+)?](?:{([^}]+)})?/g,
  async enricher([, uuid = "", label], { relativeTo }) {
    const document = await fromUuid(uuid, { relative: relativeTo as Document | undefined });
    return contentLink(document?.uuid ?? uuid, label ?? document?.name ?? t("Unknown"), document !== null);
  },
};

const ROLLS: Enricher = {
  pattern: /\[\[(.*?]*)]](?:{([^}]+)})?/g,
  async enricher([, text = "", label], { rollData }) {
    const [model] = CONFIG.Dice.rolls;
    const data = dataOf(typeof rollData === "function" ? (rollData as () => unknown)() : rollData);
    const command = readRollCommand(text);
    if (command && model) {
      const formula = model.replaceFormulaData(command.formula, data);
      const attributes = {
        tabindex: 0,
        role: "button",
        "data-mode": command.mode,
        "data-formula": formula,
        "data-flavor": command.flavor || label,
      };
      return h("a.inline-roll.roll", attributes, icon("dice-d20"), label ?? formula);
    }
    try {
      return text.startsWith("/") ? null : (await model?.create(text, data).evaluate())?.toAnchor({ label });
    } catch {
      // What is not a formula stays text.
      return null;
    }
  },
};

async function enrich(root: HTMLElement, { id, pattern, enricher, onRender }: Enricher, options: Data): Promise<void> {
  const walker = root.ownerDocument.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) {
    let [rest, consumed] = [node, 0];
    for (const match of [...node.data.matchAll(pattern)]) {
      const element = await Promise.resolve(enricher(match, options)).catch(report);
      if (!element) continue;
      const found = rest.splitText(match.index - consumed);
      [rest, consumed] = [found.splitText(match[0].length), match.index + match[0].length];
      found.replaceWith(id && onRender ? h("enriched-content", { enricher: id }, element) : element);
    }
  }
}

export async function enrichHTML(content: string | null | undefined, options: Data = {}): Promise<string> {
  const { secrets = false, documents = true, rolls = true, custom = true } = options;
  // Kept in the template's inert document, so that nothing in it loads or runs.
  const fragment = parse(content ?? "");
  const root = fragment.ownerDocument.createElement("div");
  root.append(fragment);
  if (!secrets) for (const secret of all(root, "section.secret:not(.revealed)")) secret.remove();
  const enrichers = [
    ...(documents ? [LINKS] : []),
    ...(rolls ? [ROLLS] : []),
    ...(custom ? CONFIG.TextEditor.enrichers : []),
  ];
  for (const enricher of enrichers) await enrich(root, enricher, options);
  return root.innerHTML;
}

export function getDragEventData(event: Event): Data {
  try {
    return dataOf(JSON.parse(textOf((event as DragEvent).dataTransfer?.getData("text/plain"))));
  } catch {
    return {};
  }
}

export const setDragData = (event: Event, data: Data): void =>
  (event as DragEvent).dataTransfer?.setData("text/plain", JSON.stringify(data));
