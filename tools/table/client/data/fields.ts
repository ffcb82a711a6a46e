import { type Data, deepClone, ID_PATTERN, isList, isObject, isPlain, textOf } from "../../shared/objects.ts";
import { clamp, Color } from "../core/utils.ts";

/** What a field may know of the model that it serves. */
export interface Owner {
  readonly _source: Data;
}

export interface Cleaning {
  /** The whole source of the model being cleaned. */
  source?: Data;
  /** Whether a key outside the schema is reported; stored data is only pruned. */
  strict?: boolean;
}

type Choices = unknown[] | Data;

/** Defaults follow each field's `DefaultOptions` in the types (common/data/fields.d.mts). */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare choices?: Choices | (() => Choices);
  declare validationError?: string;
  name: string | undefined;
  parent: DataField | undefined;

  static get _defaults(): Data {
    return { required: false, nullable: false, initial: undefined, readonly: false, label: "", hint: "" };
  }

  constructor(readonly options: Data = {}) {
    const { validate: _validate, ...rest } = options;
    Object.assign(this, (this.constructor as typeof DataField)._defaults, rest);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  adopt<T extends DataField>(field: T, name: string): T {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not an instance of DataField.`);
    if (field.parent) throw new Error(`The "${field.fieldPath}" field already belongs to some other parent.`);
    return Object.assign(field, { parent: this, name });
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return (this.initial as (source?: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._empty() : undefined;
  }

  /** The value of a required field that has no `initial`. */
  protected _empty(): unknown {
    return this.nullable ? null : undefined;
  }

  clean(value: unknown, how: Cleaning = {}): unknown {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(how.source);
    return given == null ? given : this._clean(given, how);
  }

  protected _clean(value: unknown, _how: Cleaning): unknown {
    return value;
  }

  /** The first thing wrong with a value, led by its path. */
  validate(value: unknown, source?: Data): Error | undefined {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value == null) return undefined;
      this._check(value, source);
      const choices = typeof this.choices === "function" ? this.choices() : this.choices;
      const allowed = choices && (isList(choices) ? choices.map(textOf) : Object.keys(choices));
      if (allowed && value !== "" && !allowed.includes(textOf(value)))
        throw new Error(`${textOf(value)} is not a valid choice`);
      const custom = this.options.validate as ((value: unknown, options: Data) => unknown) | undefined;
      if (value !== "" && custom?.(value, { source }) === false)
        throw new Error(this.validationError ?? "is not a valid value");
      return undefined;
    } catch (cause) {
      if (cause instanceof ValidationError) return cause;
      return new ValidationError(`${this.fieldPath}: ${cause instanceof Error ? cause.message : ""}`);
    }
  }

  protected _check(_value: unknown, _source?: Data): void {
    /* Any value will do. */
  }

  initialize(value: unknown, _model?: Owner): unknown {
    return value;
  }
  toObject(value: unknown): unknown {
    return value;
  }
  /** Calls `migrateData` of the models held in this field. */
  migrateSource(_value: unknown, _source: Data): void {
    /* A plain field holds none. */
  }
}

export class ValidationError extends Error {}

export function must(condition: boolean, message: string): asserts condition {
  if (!condition) throw new Error(message);
}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }
  protected override _clean(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : !isObject(value) && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;

  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, integer: false, positive: false };
  }

  protected override _clean(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    let number = this.integer ? Math.round(Number(value)) : Number(value);
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return clamp(number, this.min ?? -Infinity, this.max ?? Infinity);
  }

  protected override _check(value: unknown): void {
    must(typeof value === "number" && Number.isFinite(value), "must be a finite number");
    must(!this.positive || value > 0, "must be a positive number");
    must(!this.integer || Number.isInteger(value), "must be an integer");
    must(value >= (this.min ?? value) && value <= (this.max ?? value), "is out of range");
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: Data = {}) {
    super(options.choices ? { blank: false, nullable: false, ...options } : options);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true };
  }
  protected override _empty(): unknown {
    return this.blank ? "" : super._empty();
  }

  override clean(value: unknown, how: Cleaning = {}): unknown {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    return super.clean(text === "" && !this.blank && this.nullable ? null : text, how);
  }

  protected override _clean(value: unknown): unknown {
    return String(value);
  }

  protected override _check(value: unknown): void {
    must(typeof value === "string", "must be a string");
    must(this.blank || value !== "", "may not be a blank string");
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

class OptionalText extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

export class FilePathField extends OptionalText {
  protected override _check(value: unknown): void {
    super._check(value);
    const { categories } = this.options;
    if (value === "" || !isList(categories) || categories.join() !== "IMAGE") return;
    must(
      /^data:image|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(textOf(value)),
      "does not have a valid file extension",
    );
  }
}

export class ColorField extends OptionalText {
  protected override _check(value: unknown): void {
    must(/^#[0-9a-f]{6}$/i.test(textOf(value)), "must be a colour such as #a1b2c3");
  }
  override initialize(value: unknown): unknown {
    return value ? Color.from(value) : value;
  }
  override toObject(value: unknown): unknown {
    return value instanceof Color ? value.css : value;
  }
}

export class DocumentIdField extends OptionalText {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
  protected override _clean(value: unknown): unknown {
    return isObject(value) ? value._id : value;
  }
  protected override _check(value: unknown): void {
    must(ID_PATTERN.test(textOf(value)), "must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends OptionalText {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  protected override _check(value: unknown): void {
    if (value === "") {
      super._check(value);
      return;
    }
    const path = textOf(value).replace(/^Compendium\.[^.]+\.[^.]+\./, "");
    must(/^(\.?[A-Z]\w+\.[a-zA-Z0-9]{16})+$/.test(path), "must be a valid UUID");
    const steps = path.split(".");
    const { type, embedded } = this.options;
    must(!type || steps.at(-2) === type, `must be the UUID of a ${textOf(type)}`);
    must(embedded === undefined || embedded === steps.length > 2, `must ${embedded ? "" : "not "}be embedded`);
  }
}

export class JSONField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, blank: false, trim: false };
  }
  protected override _clean(value: unknown): unknown {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
  protected override _check(value: unknown): void {
    JSON.parse(textOf(value));
  }
  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }
  override toObject(value: unknown): unknown {
    return value == null ? value : JSON.stringify(value);
  }
}

/** The plain data of a model, or else the value itself. */
export function plainOf(value: unknown): unknown {
  return isObject(value) && typeof value.toObject === "function"
    ? (value.toObject as () => unknown).call(value)
    : value;
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
  protected override _empty(): unknown {
    return {};
  }

  protected override _clean(value: unknown, _how: Cleaning): unknown {
    const plain = plainOf(value);
    return isPlain(plain) ? plain : {};
  }

  protected override _check(value: unknown, _source?: Data): void {
    must(isPlain(value), "must be an object");
  }
  override initialize(value: unknown, _model?: Owner): unknown {
    return deepClone(value);
  }
  override toObject(value: unknown): unknown {
    return deepClone(value);
  }
}

export class IntegerSortField extends NumberField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: false, integer: true, initial: 0 };
  }
}
