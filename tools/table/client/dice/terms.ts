import { type Data, dataOf, deepClone, textOf } from "../../shared/objects.ts";
import { CONFIG } from "../core/state.ts";
import { type Awaitable, violation } from "../core/strict.ts";

export interface Evaluation {
  minimize?: boolean;
  maximize?: boolean;
  strict?: boolean;
  allowInteractive?: boolean;
}

export class RollTerm {
  static SERIALIZE_ATTRIBUTES: string[] = [];
  options: Data;
  _evaluated = false;

  constructor({ options }: Data = {}) {
    this.options = dataOf(options);
  }

  get expression(): string {
    return "";
  }
  get flavor(): string {
    return textOf(this.options.flavor);
  }
  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }
  get total(): number | string | undefined {
    return undefined;
  }
  get isDeterministic(): boolean {
    return true;
  }
  get dice(): DiceTerm[] {
    return [];
  }

  evaluate(options: Evaluation = {}): Awaitable<this> {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    return this._evaluate(options);
  }

  protected _evaluate(_options: Evaluation): Awaitable<this> {
    return this;
  }

  /** The value without chance, for `evaluateSync`. */
  _evaluateSync(_options: Evaluation): void {
    this._evaluated = true;
  }

  toJSON(): Data {
    const own = (this.constructor as typeof RollTerm).SERIALIZE_ATTRIBUTES.map((key): [string, unknown] => [
      key,
      dataOf(this)[key],
    ]);
    return {
      class: this.constructor.name,
      options: this.options,
      evaluated: this._evaluated,
      ...Object.fromEntries(own),
    };
  }

  /** An unknown class falls back to a plain Die without a word, as in Foundry. */
  static fromData(data: Data): RollTerm {
    const name = textOf(data.class);
    const model = CONFIG.Dice.termTypes[name] ?? Object.values(CONFIG.Dice.terms).find((each) => each.name === name);
    if (!model && name !== "Die") violation(`The roll term class ${name} is not registered in CONFIG.Dice.`);
    return Object.assign(new (model ?? CONFIG.Dice.types[0] ?? DiceTerm)(deepClone(data)), {
      _evaluated: data.evaluated ?? true,
    });
  }
}

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];
  number: number;

  constructor(data: Data = {}) {
    super(data);
    this.number = Number(data.number);
  }

  override get expression(): string {
    return String(this.number);
  }
  override get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];
  operator: string;

  constructor(data: Data = {}) {
    super(data);
    this.operator = textOf(data.operator);
    this._evaluated = true;
  }

  override get expression(): string {
    return ` ${this.operator} `;
  }
  override get total(): string {
    return this.expression;
  }
}

export class StringTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["term"];
  term: string;

  constructor(data: Data = {}) {
    super(data);
    this.term = textOf(data.term);
  }

  override get expression(): string {
    return this.term;
  }
  protected override _evaluate(): never {
    throw new Error(`Unresolved StringTerm ${this.term} requested for evaluation`);
  }
  override _evaluateSync(): void {
    this._evaluate();
  }
}

export interface Result {
  result: number;
  active: boolean;
  discarded?: boolean;
  exploded?: boolean;
  rerolled?: boolean;
  success?: boolean;
  count?: number;
}

export class DiceTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results", "method"];
  static DENOMINATION = "";
  static MODIFIERS: Record<string, unknown> = {};
  number: number;
  faces: number;
  modifiers: string[];
  results: Result[];
  method: unknown;

  constructor(data: Data = {}) {
    super(data);
    const { number = 1, faces = 6, modifiers = [], results = [] } = data as Partial<DiceTerm>;
    [this.number, this.faces, this.modifiers, this.results, this.method] = [
      number,
      faces,
      modifiers,
      results,
      data.method,
    ];
    if (results.length) this._evaluated = true;
  }

  get denomination(): string {
    return `d${this.faces}`;
  }
  override get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }
  override get isDeterministic(): boolean {
    return false;
  }
  override get dice(): DiceTerm[] {
    return [this];
  }
  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  override get total(): number | undefined {
    return this._evaluated
      ? this.results.reduce((sum, each) => sum + (each.active ? (each.count ?? each.result) : 0), 0)
      : undefined;
  }

  protected override async _evaluate(options: Evaluation): Promise<this> {
    if (Math.abs(this.number) > 999)
      throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    while (this.results.length < Math.abs(this.number)) await this.roll(options);
    if (!options.maximize && !options.minimize) await this._evaluateModifiers();
    return this;
  }

  override _evaluateSync({ minimize, maximize, strict = true }: Evaluation): void {
    if (strict && !minimize && !maximize)
      throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    const count = minimize || maximize ? Math.min(this.number, 999) : 0;
    this.results = Array.from({ length: count }, () => ({ result: minimize ? 1 : this.faces, active: true }));
    this._evaluated = true;
  }

  async roll({ minimize, maximize }: Evaluation = {}): Promise<Result> {
    const result = {
      result: await Promise.resolve(minimize ? 1 : maximize ? this.faces : this.randomFace()),
      active: true,
    };
    this.results.push(result);
    return result;
  }

  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }
  randomFace(): number {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  /** A run of letters that is not one modifier is read as several, longest first. Unknown ones are dropped. */
  protected async _evaluateModifiers(): Promise<void> {
    const known = (this.constructor as typeof DiceTerm).MODIFIERS;
    const requested = this.modifiers;
    this.modifiers = [];
    for (const modifier of requested) {
      const letters = /[a-z]+/i.exec(modifier)?.[0].toLowerCase() ?? "";
      const any = new RegExp(
        Object.keys(known)
          .sort((a, b) => b.length - a.length)
          .join("|"),
        "g",
      );
      const commands =
        letters in known ? [[letters, modifier]] : [...letters.matchAll(any)].map(([command]) => [command, command]);
      for (const [command = "", text = ""] of commands) {
        const entry = known[command];
        const handler = (typeof entry === "string" ? dataOf(this)[entry] : entry) as (modifier: string) => unknown;
        if ((await handler.call(this, text)) !== false) this.modifiers.push(text.toLowerCase());
      }
    }
  }

  getResultLabel({ result }: Result): string {
    return String(result);
  }

  getResultCSS({ result, discarded, exploded, rerolled }: Result): (string | null)[] {
    const marks = { discarded, exploded, rerolled, min: result === 1, max: result === this.faces };
    return ["die", this.denomination, ...Object.entries(marks).map(([mark, on]) => (on ? mark : null))];
  }

  getTooltipData(): Data {
    const rolls = this.results.map((each) => ({
      result: this.getResultLabel(each),
      classes: this.getResultCSS(each).filter(Boolean).join(" "),
    }));
    return { formula: this.expression, total: this.total, faces: this.faces, flavor: this.flavor, rolls };
  }

  static compareResult(result: number, comparison: string, target: number): boolean {
    return (
      (comparison.includes("=") && result === target) ||
      (comparison.includes("<") && result < target) ||
      (comparison.includes(">") && result > target)
    );
  }
}
