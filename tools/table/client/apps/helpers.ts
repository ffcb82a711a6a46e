/** Foundry's Handlebars helpers that both versions have (types: client/applications/handlebars.d.mts). */
import Handlebars from "handlebars";
import { type Data, dataOf, isEmpty, mapValues, textOf } from "../../shared/objects.ts";
import { type Attributes, type Child, h, markup } from "../core/dom.ts";
import { game } from "../core/state.ts";
import { DataField } from "../data/fields.ts";
import { commonAttributes, selectOptions, toFormGroup, toInput } from "./inputs.ts";

const safe = (content: Child): Handlebars.SafeString => new Handlebars.SafeString(markup(content));
const plain = (value: unknown): string => (value instanceof Handlebars.SafeString ? value.toString() : textOf(value));

function fieldOf(field: unknown): DataField {
  if (field instanceof DataField) return field;
  throw new Error("A form helper was given something that is not a data field.");
}

function formGroup([field]: unknown[], { label, hint, rootId, stacked, classes, ...input }: Data): unknown {
  return safe(toFormGroup(fieldOf(field), { label, hint, rootId, stacked, classes, localize: input.localize }, input));
}

const HELPERS: Record<string, (values: unknown[], hash: Data) => unknown> = {
  localize: ([key], hash) => (isEmpty(hash) ? game.i18n.localize(plain(key)) : game.i18n.format(plain(key), hash)),
  // A SafeString, as in Foundry: what is joined is not escaped.
  concat: (values) => new Handlebars.SafeString(values.map(plain).join("")),
  checked: ([value]) => (value ? "checked" : ""),
  disabled: ([value]) => (value ? "disabled" : ""),
  ifThen: ([test, yes, no]) => (test ? yes : no),
  object: (_, hash) => hash,
  eq: ([a, b]) => a === b,
  ne: ([a, b]) => a !== b,
  lt: ([a, b]) => Number(a) < Number(b),
  lte: ([a, b]) => Number(a) <= Number(b),
  gt: ([a, b]) => Number(a) > Number(b),
  gte: ([a, b]) => Number(a) >= Number(b),
  and: (values) => values.every(Boolean),
  or: (values) => values.some(Boolean),
  not: ([value]) => !value,
  numberFormat: ([value], { decimals = 0, sign }) =>
    `${sign && Number(value) >= 0 ? "+" : ""}${Number(value).toFixed(Number(decimals))}`,
  numberInput([value], hash) {
    const { min, max, step, class: classes } = hash as Attributes;
    return safe(
      h("input", { ...commonAttributes({ classes, ...hash }), type: "number", value: textOf(value), min, max, step }),
    );
  },
  radioBoxes: ([name, choices], { checked, localize }) =>
    safe(
      Object.entries(dataOf(choices)).map(([value, label]) =>
        h(
          "label.checkbox",
          {},
          h("input", { type: "radio", name: plain(name), value, checked: value === textOf(checked) }),
          localize ? game.i18n.localize(textOf(label)) : textOf(label),
        ),
      ),
    ),
  selectOptions: ([choices], hash) => safe(selectOptions(choices, hash)),
  formInput: ([field], hash) => safe(toInput(fieldOf(field), hash)),
  formGroup,
  formField: formGroup,
};

export function registerHelpers(): void {
  const unwrapped = (value: unknown): unknown => (value instanceof Handlebars.SafeString ? value.toString() : value);
  for (const [name, helper] of Object.entries(HELPERS)) {
    Handlebars.registerHelper(name, (...values: unknown[]) => {
      const hash = mapValues(dataOf(dataOf(values.pop()).hash), unwrapped);
      return helper(values, hash);
    });
  }
}
