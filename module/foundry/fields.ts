/** Schema fields with every default stated, each typed by the value that it holds. */
import type { Limits } from "../rules/core/read";
import { fullKey } from "./i18n";

declare const held: unique symbol;

export type Field<Value> = foundry.data.fields.DataField.Any & { readonly [held]: Value };
export type Fields = Record<string, Field<unknown>>;
export type ValuesOf<Schema extends Fields> = { [Key in keyof Schema]: Schema[Key][typeof held] };

const fields = foundry.data.fields;

function holding<Value>(field: object): Field<Value> {
  return field as Field<Value>;
}

export function integer(initial: number, min: number, max: number): Field<number> {
  return holding(new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max }));
}

export function decimal(initial: number, min: number, max: number): Field<number> {
  return holding(new fields.NumberField({ required: true, nullable: false, initial, min, max }));
}

export function optionalInteger(limits: Pick<Limits, "min" | "max"> = {}): Field<number | null> {
  return holding(new fields.NumberField({ required: true, nullable: true, integer: true, initial: null, ...limits }));
}

/** A moment of the world clock, in seconds. */
export function moment(): Field<number | null> {
  return holding(new fields.NumberField({ required: true, nullable: true, initial: null }));
}

export function text(initial = ""): Field<string> {
  return holding(new fields.StringField({ required: true, nullable: false, blank: true, initial }));
}

export function optionalText(): Field<string | null> {
  return holding(new fields.StringField({ required: true, nullable: true, blank: false, initial: null }));
}

export function html(): Field<string> {
  return holding(new fields.HTMLField({ required: true, nullable: false, blank: true, initial: "" }));
}

export function toggle(initial = false): Field<boolean> {
  return holding(new fields.BooleanField({ required: true, initial }));
}

/** @param labels The translation key of each option, with `*` where the option goes. */
function labelled(options: readonly string[], labels: string): Record<string, string> {
  return Object.fromEntries(options.map((option) => [option, labels ? fullKey(labels.replace("*", option)) : option]));
}

export function choice<Option extends string>(
  options: readonly Option[],
  initial: NoInfer<Option>,
  labels = "",
): Field<Option> {
  const choices = labelled(options, labels);
  return holding(new fields.StringField({ required: true, nullable: false, blank: false, initial, choices }));
}

export function optionalChoice<Option extends string>(options: readonly Option[], labels = ""): Field<Option | null> {
  const choices = labelled(options, labels);
  // Foundry's own forms offer an empty choice for a field that is not required.
  return holding(new fields.StringField({ required: false, nullable: true, blank: false, initial: null, choices }));
}

export function group<Schema extends Fields>(schema: Schema): Field<ValuesOf<Schema>> {
  return holding(new fields.SchemaField(schema));
}

export function list<Value>(element: Field<Value>): Field<Value[]> {
  return holding(new fields.ArrayField(element as unknown as foundry.data.fields.StringField));
}

/** Plain JSON whose shape the rules define. An update merges into it, unless it is in a list. */
export function record<Value extends object>(): Field<Value> {
  return holding(new fields.ObjectField());
}

export interface FieldFacts {
  kind: "number" | "toggle" | "choice" | "html" | "text";
  nullable: boolean;
  limits: Limits;
  /** Full translation keys, by value. */
  choices: Record<string, string>;
}

/** What a form needs to know of the field at a path under `system`. */
export function factsOf(model: object, path: string): FieldFacts | undefined {
  const field = (model as { schema: { getField(path: string): unknown } }).schema.getField(path);
  if (!(field instanceof fields.DataField)) return undefined;
  const {
    nullable,
    min,
    max,
    integer: isWhole,
    choices,
  } = field as unknown as Partial<FieldFacts & Limits & { integer: boolean }>;
  const facts = { nullable: nullable === true, limits: { min, max, fractional: !isWhole }, choices: choices ?? {} };
  if (field instanceof fields.NumberField) return { ...facts, kind: "number" };
  if (field instanceof fields.BooleanField) return { ...facts, kind: "toggle" };
  if (field instanceof fields.HTMLField) return { ...facts, kind: "html" };
  return { ...facts, kind: choices ? "choice" : "text" };
}
