import Handlebars from "handlebars";
import { type Data, isList, listOf, textOf } from "../../shared/objects.ts";
import { type Child, h, markup, parse } from "../core/dom.ts";

type Template = (context: unknown, options?: Handlebars.RuntimeOptions) => string;
const templates = new Map<string, Promise<Template>>();

/** Stands in for one of core's own templates. */
export function provideTemplate(path: string, draw: (context: Data) => Child): void {
  templates.set(
    path,
    Promise.resolve((context) => markup(draw(context as Data))),
  );
}

async function fetchTemplate(path: string): Promise<Template> {
  if (!/\.(hbs|handlebars|html)$/.test(path)) throw new Error(`"${path}" does not have a template's extension.`);
  const response = await fetch(path);
  if (!response.ok) throw new Error(`There is no template ${path}.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/** A template is a partial only once it has been loaded. */
export async function getTemplate(path: string, id = path): Promise<Template> {
  const loading = templates.get(path) ?? fetchTemplate(path);
  templates.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, isList(paths) ? path : id)));
}

export async function renderTemplate(path: string, context: unknown = {}): Promise<string> {
  return (await getTemplate(path))(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

provideTemplate("templates/dice/roll.hbs", ({ flavor, formula, tooltip, total }) =>
  h(
    "div.dice-roll",
    {},
    Boolean(flavor) && h("div.dice-flavor", {}, textOf(flavor)),
    h(
      "div.dice-result",
      {},
      h("div.dice-formula", {}, textOf(formula)),
      parse(textOf(tooltip)),
      h("h4.dice-total", {}, textOf(total)),
    ),
  ),
);

provideTemplate("templates/dice/tooltip.hbs", ({ parts }) =>
  h(
    "div.dice-tooltip",
    {},
    listOf(parts).map(({ rolls }) =>
      h(
        "ol.dice-rolls",
        {},
        listOf(rolls).map(({ result, classes }) => h("li.roll", { class: textOf(classes) }, parse(textOf(result)))),
      ),
    ),
  ),
);
