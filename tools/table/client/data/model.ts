import { applyDiff, bareKey, type Data, dataOf, deepClone, equals, expandObject } from "../../shared/objects.ts";
import { getProperty, isEmpty, isPlain, remove } from "../../shared/objects.ts";
import { toKeys, toOperators } from "../core/operators.ts";
import { game, isV14 } from "../core/state.ts";
import { report, type Verdict, violation } from "../core/strict.ts";
import { ArrayField, check, type Schema, SchemaField, TypedObjectField } from "./containers.ts";
import { type Cleaning, type DataField, type Owner, plainOf } from "./fields.ts";

export interface ModelContext {
  parent?: DataModel | null | undefined;
  pack?: string | null | undefined;
  /** Whether invalid data throws and unknown keys are reported. */
  strict?: boolean;
  /** The data is already clean, and is a part of the parent's source. */
  shared?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** The part of `changes` that took effect, with its cleaned values. */
function effective(changes: Data, before: Data, after: Data, keepEqual: boolean): Data {
  const diff: Data = {};
  for (const [spelled, change] of Object.entries(changes)) {
    const key = bareKey(spelled);
    const [old, value] = [before[key], after[key]];
    if (change === undefined) continue;
    if (spelled.startsWith("-=")) {
      if (keepEqual || key in before) diff[spelled] = null;
    } else if (key === spelled && isPlain(change) && isPlain(old) && isPlain(value)) {
      const inner = effective(change, old, value, keepEqual);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (value !== undefined && (keepEqual || !equals(old, value))) diff[spelled] = deepClone(value);
  }
  return diff;
}

export class DataModel {
  declare _source: Data;
  declare readonly parent: DataModel | null;
  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: unknown = {}, context: ModelContext = {}) {
    const { parent = null, strict = true, shared = false } = context;
    Object.defineProperty(this, "parent", { value: parent });
    this._configure(context);
    const value = shared ? data : this._initializeSource(expandObject(dataOf(plainOf(data))), context);
    Object.defineProperty(this, "_source", { value, writable: true });
    if (!shared && strict) this.validate();
    this._initialize();
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static cleanData(source: Data = {}, how: Cleaning = {}): Data {
    return dataOf(this.schema.clean(source, { ...how, source }));
  }
  static validateJoint(_data: Data): void {
    /* For subclasses. */
  }
  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(source, { strict: false, ...context });
  }
  static fromJSON(json: string): DataModel {
    return this.fromSource(dataOf(JSON.parse(json)));
  }

  static migrateData(source: Data): Data {
    this.schema.migrateSource(source, source);
    return source;
  }

  static migrateDataSafe(source: Data): Data {
    try {
      const migrated: unknown = this.migrateData(source);
      if (isV14() && migrated !== source) violation(`${this.name}.migrateData must return its source.`);
    } catch (error) {
      report(error);
    }
    return source;
  }

  get #class(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }
  get schema(): SchemaField {
    return this.#class.schema;
  }
  get invalid(): boolean {
    return Boolean(this.schema.validate(this._source));
  }

  protected _configure(_context: ModelContext): void {
    /* For subclasses. */
  }

  protected _initializeSource(data: Data, { strict = true }: ModelContext): Data {
    return this.#class.cleanData(this.#class.migrateDataSafe(data), { strict });
  }

  protected _initialize(): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      // A getter takes the place of a field that points to another document.
      const property = typeof value === "function" ? { get: value as () => unknown } : { value, writable: true };
      Object.defineProperty(this, name, { ...property, enumerable: true, configurable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  validate({ changes }: { changes?: Data } = {}): boolean {
    if (changes) this.updateSource(changes, { dryRun: true });
    else {
      check(this.schema, this._source);
      this.#class.validateJoint(this._source);
    }
    return true;
  }

  /** Lets a document migrate and complete a partial update, whose `type` is usually absent. */
  protected _migrateChanges(changes: Data, _options: Data): Data {
    return this.#class.migrateDataSafe(changes);
  }

  /** Cleans and validates changes, and returns their difference from the source. */
  _diff(given: Data, options: Data = {}): Data {
    let changes = this._migrateChanges(toKeys(expandObject(given)), options);
    if (options.recursive === false) {
      changes = Object.fromEntries(
        Object.entries(changes).map(([key, value]) => [key === bareKey(key) ? `==${key}` : key, value]),
      );
    }
    const touched = Object.keys(changes).map(bareKey);
    const after = { ...this._source };
    for (const key of touched) after[key] = deepClone(after[key]);
    applyDiff(after, changes);
    this.schema.prune(after, { strict: true });
    for (const [key, field] of this.schema.entries()) {
      if (!touched.includes(key)) continue;
      after[key] = field.clean(after[key], { source: after, strict: true });
      check(field, after[key], after);
    }
    this.#class.validateJoint(after);
    return effective(changes, this._source, after, options.diff === false);
  }

  /** Takes in a difference that has been checked, here or on another page. */
  _commit(diff: Data): void {
    applyDiff(this._source, diff);
    for (const key of Object.keys(diff).map(bareKey)) {
      const value = this.schema.get(key)?.clean(this._source[key], { source: this._source });
      if (value === undefined) remove(this._source, key);
      else this._source[key] = value;
    }
  }

  updateSource(changes: Data = {}, options: Data = {}): Data {
    const diff = this._diff(changes, options);
    if (!options.dryRun) {
      this._commit(diff);
      this.reset();
    }
    return toOperators(diff);
  }

  clone(changes: Data = {}, context: ModelContext = {}): unknown {
    return new this.#class(applyDiff(this.toObject(), toKeys(expandObject(changes))), {
      parent: this.parent,
      ...context,
    });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : dataOf(this.schema.toObject(this));
  }
  toJSON(): Data {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {
    /* For the system. */
  }
  prepareDerivedData(): void {
    /* For the system. */
  }
  _preCreate(..._values: unknown[]): Verdict {
    return Promise.resolve(undefined);
  }
  _preUpdate(..._values: unknown[]): Verdict {
    return Promise.resolve(undefined);
  }
  _preDelete(..._values: unknown[]): Verdict {
    return Promise.resolve(undefined);
  }
  _onCreate(..._values: unknown[]): void {
    /* For the system. */
  }
  _onUpdate(..._values: unknown[]): void {
    /* For the system. */
  }
  _onDelete(..._values: unknown[]): void {
    /* For the system. */
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(
    readonly model: typeof DataModel,
    options: Data = {},
  ) {
    super(model.defineSchema(), options);
  }

  protected override _check(value: unknown): void {
    super._check(value);
    this.model.validateJoint(dataOf(value));
  }

  override initialize(value: unknown, parent?: Owner): unknown {
    return value ? new this.model(value, { parent: parent as DataModel, shared: true }) : value;
  }

  override migrateSource(value: unknown): void {
    if (isPlain(value)) this.model.migrateDataSafe(value);
  }
}

/** Labels a model's fields from `<prefix>.FIELDS.<path>`; a later prefix wins. */
export function localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
  const visit = (field: DataField, path: string): void => {
    for (const part of ["label", "hint"] as const) {
      const key = prefixes.map((prefix) => `${prefix}.FIELDS${path}.${part}`).findLast((each) => game.i18n.has(each));
      if (key) field[part] = game.i18n.localize(key);
    }
    if (field instanceof SchemaField) for (const [name, inner] of field.entries()) visit(inner, `${path}.${name}`);
    if (field instanceof ArrayField || field instanceof TypedObjectField) visit(field.element, `${path}.element`);
  };
  if (prefixes.some((prefix) => getProperty(game.i18n.translations, prefix))) visit(model.schema, "");
}
