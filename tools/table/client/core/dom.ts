import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS } from "../../shared/html.ts";
import { isList } from "../../shared/objects.ts";
import { violation } from "./strict.ts";

export type Child = Node | string | null | undefined | false | Child[];
export type Attributes = Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>;

export function fill<T extends Element>(element: T, attributes: Attributes, children: Child[] = []): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  const append = (child: Child): void =>
    isList(child) ? child.forEach(append) : child ? element.append(child) : undefined;
  append(children);
  return element;
}

/** Makes an element from `tag.class.class`. A function among the attributes listens to the event of that name. */
export function h(selector: string, attributes: Attributes = {}, ...children: Child[]): HTMLElement {
  const [tag = "div", ...classes] = selector.split(".");
  const element = fill(document.createElement(tag), attributes, children);
  if (classes.length) element.classList.add(...classes);
  return element;
}

export const svg = (tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const icon = (name: string): HTMLElement =>
  h("i", { class: name.includes("fa-") ? name : `fa-solid fa-${name}`, inert: true });

export const iconButton = (name: string, label: string, attributes: Attributes = {}): HTMLElement =>
  h(
    "button.table-icon",
    { type: "button", "aria-label": label, "data-tooltip-text": label, ...attributes },
    icon(name),
  );

export const textButton = (name: string, label: string, attributes: Attributes = {}): HTMLElement =>
  h("button.table-button", { type: "button", ...attributes }, icon(name), h("span", {}, label));

export function parse(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export const markup = (content: Child): string => h("div", {}, content).innerHTML;

export const closest = (event: Event, selector: string): HTMLElement | null =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;

export const all = (root: ParentNode, selector: string): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>(selector),
];

/** The page's sanitiser, with the server's lists. `complain` reports what Foundry would drop without a word. */
export function cleanHTML(html: string, complain = false): string {
  const content = parse(html);
  for (const element of all(content, "*")) {
    const tag = element.localName;
    const allowed = [...(ALLOWED_ATTRIBUTES["*"] ?? []), ...(ALLOWED_ATTRIBUTES[tag] ?? [])];
    if (!ALLOWED_TAGS.includes(tag)) {
      if (complain) violation(`<${tag}> does not survive Foundry's sanitiser.`);
      element.remove();
    }
    for (const { name, value } of [...element.attributes]) {
      const known = allowed.includes(name.replace(/^(data|aria)-.*/, "$1-*"));
      const scripted = name === "href" && URL.parse(value, location.href)?.protocol === "javascript:";
      if (!known || scripted) element.removeAttribute(name);
    }
  }
  const holder = document.createElement("template");
  holder.content.append(content);
  return holder.innerHTML;
}

interface Gesture {
  move: (event: PointerEvent, dx: number, dy: number) => unknown;
  end?: (event: PointerEvent, moved: boolean) => unknown;
}

/** Follows a pressed pointer until it is let go. The first few pixels are still a click. */
export function follow(down: PointerEvent, { move, end }: Gesture): void {
  const listening = new AbortController();
  let moved = false;
  addEventListener(
    "pointermove",
    (event) => {
      const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
      moved ||= Math.hypot(dx, dy) > 4;
      if (moved) move(event, dx, dy);
    },
    { signal: listening.signal },
  );
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(
      type,
      (event) => {
        listening.abort();
        end?.(event, moved);
      },
      { signal: listening.signal },
    );
  }
}

export const select = (attributes: Attributes, choices: Record<string, string>, chosen?: unknown): HTMLElement =>
  h(
    "select",
    attributes,
    Object.entries(choices).map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

export const labelled = (label: string, control: Child): HTMLElement =>
  h("label.table-field", {}, h("span", {}, label), control);
export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;
