import russian from "../../lang/ru.json";
import { applyDiff, type Data, dataOf, expandObject, getProperty } from "../../shared/objects.ts";
import type { Manifest } from "../../shared/protocol.ts";
import { isV14, table } from "./state.ts";
import { violation } from "./strict.ts";

const asked = new URLSearchParams(location.search).get("lang") ?? navigator.language;
export const language = asked.startsWith("ru") ? "ru" : "en";

const interpolate = (text: string, data: Data): string =>
  text.replace(/{([^}]+)}/g, (_, name: string) => String(data[name]));

/** The table's own words, found by their English text. They are kept from the system, which has no core keys to lean on. */
export function t(english: keyof typeof russian, data: Data = {}): string {
  return interpolate(language === "ru" ? russian[english] : english, data);
}

export class Localization {
  readonly lang = language;
  translations: Data = {};
  _fallback: Data = {};

  async initialize(system: Manifest): Promise<void> {
    const load = async (lang: string): Promise<Data> => {
      const files = (system.languages ?? []).filter((entry) => entry.lang === lang);
      const read = files.map(async ({ path }) => dataOf(await (await fetch(`systems/${system.id}/${path}`)).json()));
      return (await Promise.all(read)).map(expandObject).reduce(applyDiff, {});
    };
    [this.translations, this._fallback] = await Promise.all([load(this.lang), this.lang === "en" ? {} : load("en")]);
    table.translated = true;
  }

  get pluralRules(): Intl.PluralRules | undefined {
    return isV14() ? new Intl.PluralRules(this.lang) : undefined;
  }

  has(key: string, fallback = true): boolean {
    return [this.translations, fallback ? this._fallback : {}].some(
      (from) => typeof getProperty(from, key) === "string",
    );
  }

  localize(key: string, data?: Data): string {
    if (data && isV14()) return this.format(key, data);
    if (data) violation(`localize("${key}", data) fills in data only in V14; use format.`);
    if (!table.translated) violation(`"${key}" was translated before the i18nInit hook.`);
    const text = getProperty(this.translations, key);
    if (typeof text === "string") return text;
    const fallback = getProperty(this._fallback, key);
    if (/^[A-Z]{3,}\.\S+$/.test(key)) violation(`There is no "${this.lang}" translation of ${key}.`);
    return typeof fallback === "string" ? fallback : key;
  }

  format(key: string, data: Data = {}): string {
    const text = this.localize(key);
    for (const [, name = ""] of text === key ? [] : text.matchAll(/{([^}]+)}/g)) {
      if (data[name] === undefined) violation(`${key} was given no value for {${name}}.`);
    }
    return interpolate(text, data);
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
