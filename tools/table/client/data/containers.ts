import { type Data, dataOf, isList, isPlain, mapValues, remove } from "../../shared/objects.ts";
import { violation } from "../core/strict.ts";
import { type Cleaning, DataField, must, ObjectField, type Owner, plainOf } from "./fields.ts";

export type Schema = Record<string, DataField>;

export function check(field: DataField, value: unknown, source?: Data): void {
  const failure = field.validate(value, source);
  if (failure) throw failure;
}

export class SchemaField extends DataField {
  readonly fields: Schema = {};

  constructor(fields: Schema, options: Data = {}) {
    super(options);
    this.extendFields(fields);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  extendFields(fields: Schema): void {
    for (const [name, field] of Object.entries(fields)) this.fields[name] = this.adopt(field, name);
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }
  values(): DataField[] {
    return Object.values(this.fields);
  }
  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }
  [Symbol.iterator](): Iterator<DataField> {
    return this.values().values();
  }
  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }
  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    const step = (field: DataField | undefined, name: string): DataField | undefined => {
      if (field instanceof SchemaField) return field.get(name);
      return field instanceof ArrayField || field instanceof TypedObjectField ? field.element : undefined;
    };
    return (isList(path) ? path : path.split(".")).reduce(step, this);
  }

  protected override _empty(): unknown {
    return {};
  }

  protected override _clean(value: unknown, how: Cleaning): unknown {
    const plain = plainOf(value);
    const data = isPlain(plain) ? plain : {};
    const inner = { ...how, source: how.source ?? data };
    this.prune(data, how);
    for (const name in this.fields) {
      const cleaned = this.fields[name]?.clean(data[name], inner);
      if (cleaned === undefined) remove(data, name);
      else data[name] = cleaned;
    }
    return data;
  }

  prune(data: Data, { strict }: Cleaning): void {
    for (const key of Object.keys(data)) {
      if (this.has(key)) continue;
      if (strict && data[key] !== undefined)
        violation(`"${[this.fieldPath, key].filter(Boolean).join(".")}" is outside the schema, so Foundry drops it.`);
      remove(data, key);
    }
  }

  protected override _check(value: unknown, source?: Data): void {
    must(isPlain(value), "must be an object");
    for (const [name, field] of this.entries()) check(field, value[name], source ?? value);
  }

  override initialize(value: unknown, model?: Owner): unknown {
    return isPlain(value) ? mapValues(this.fields, (field, name) => field.initialize(value[name], model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? mapValues(this.fields, (field, name) => field.toObject(dataOf(value)[name])) : value;
  }

  override migrateSource(value: unknown, source: Data): void {
    if (isPlain(value)) for (const key of Object.keys(value)) this.get(key)?.migrateSource(value[key], source);
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
  protected override _empty(): unknown {
    return [];
  }

  protected override _clean(value: unknown, how: Cleaning): unknown {
    if (isPlain(value) && how.strict)
      violation(`${this.fieldPath} was written by index, which destroys its other entries.`);
    const list = isList(value)
      ? value
      : value instanceof Set
        ? [...(value as Set<unknown>)]
        : isPlain(value)
          ? Object.values(value)
          : [value];
    return list.map((entry) => this.element.clean(entry, how));
  }

  protected override _check(value: unknown, source?: Data): void {
    must(isList(value), "must be an Array");
    const { min = 0, max = Infinity } = this.options;
    must(value.length >= Number(min) && value.length <= Number(max), "has too few or too many elements");
    for (const entry of value) check(this.element, entry, source);
  }

  override initialize(value: unknown, model?: Owner): unknown {
    return isList(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? Array.from(value as Iterable<unknown>, (entry) => this.element.toObject(entry)) : value;
  }

  override migrateSource(value: unknown, source: Data): void {
    if (isList(value)) for (const entry of value) this.element.migrateSource(entry, source);
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: Owner): unknown {
    return isList(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  protected override _clean(value: unknown, how: Cleaning): unknown {
    const validateKey = this.options.validateKey as ((key: string) => unknown) | undefined;
    const entries = Object.entries(dataOf(super._clean(value, how))).filter(([key]) => validateKey?.(key) !== false);
    return Object.fromEntries(entries.map(([key, entry]) => [key, this.element.clean(entry, how)]));
  }

  protected override _check(value: unknown, source?: Data): void {
    must(isPlain(value), "must be an object");
    for (const entry of Object.values(value)) check(this.element, entry, source);
  }

  override initialize(value: unknown, model?: Owner): unknown {
    return isPlain(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isPlain(value) ? mapValues(value, (entry) => this.element.toObject(entry)) : value;
  }

  override migrateSource(value: unknown, source: Data): void {
    if (isPlain(value)) for (const entry of Object.values(value)) this.element.migrateSource(entry, source);
  }
}
