import { type Data, dataOf, getProperty, listOf, textOf } from "../../shared/objects.ts";
import { renderTemplate } from "../apps/handlebars.ts";
import { h, icon } from "../core/dom.ts";
import { CONFIG, game } from "../core/state.ts";
import { chosenMode, applyMode, modeValue, readModeOption } from "../documents/message-modes.ts";
import { getDocumentClass } from "../documents/registry.ts";
import { calculate, tokenise } from "./formula.ts";
import { type DiceTerm, type Evaluation, NumericTerm, OperatorTerm, RollTerm, StringTerm } from "./terms.ts";
import { Die } from "./die.ts";

/** Terms that hold whole formulas: `(…)`, and `floor(…)` or another function of Math. */
export class ParentheticalTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["fn", "rolls"];
  fn: string;
  rolls: Roll[];

  constructor(data: Data = {}) {
    super(data);
    this.fn = textOf(data.fn);
    this.rolls = listOf(data.rolls).map((each) => (each instanceof Roll ? each : Roll.fromData(each)));
  }

  override get expression(): string {
    return `${this.fn}(${this.rolls.map(({ formula }) => formula).join(", ")})`;
  }
  override get dice(): DiceTerm[] {
    return this.rolls.flatMap(({ dice }) => dice);
  }
  override get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  override get total(): number | undefined {
    const totals = this.rolls.map(({ total }) => total);
    const apply = dataOf(Math)[this.fn];
    if (this.fn && typeof apply !== "function") throw new Error(`The function "${this.fn}" is not registered`);
    return this.fn ? (apply as (...values: unknown[]) => number)(...totals) : totals[0];
  }

  protected override async _evaluate(options: Evaluation): Promise<this> {
    for (const roll of this.rolls) await roll.evaluate(options);
    return this;
  }

  override _evaluateSync(options: Evaluation): void {
    for (const roll of this.rolls) roll.evaluateSync(options);
    this._evaluated = true;
  }
}

function termOf({ text, inner, flavor }: ReturnType<typeof tokenise>[number]): RollTerm {
  const options = flavor ? { flavor } : {};
  if (inner) return new ParentheticalTerm({ fn: text, rolls: inner.map((formula) => Roll.create(formula)), options });
  if (/^[-+*/%]$/.test(text)) return new OperatorTerm({ operator: text });
  if (/^\d+(\.\d+)?$/.test(text)) return new NumericTerm({ number: text, options });
  const [, number, faces, rest = ""] = /^(\d+)?d(\d+)(.*)$/i.exec(text) ?? [];
  if (!faces) return new StringTerm({ term: text, options });
  const modifiers = rest.toLowerCase().match(/[a-z]+[^a-z]*/g) ?? [];
  return new (CONFIG.Dice.terms.d ?? Die)({ number: Number(number ?? 1), faces: Number(faces), modifiers, options });
}

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  static TOOLTIP_TEMPLATE = "templates/dice/tooltip.hbs";
  data: Data;
  options: Data;
  terms: RollTerm[];
  _formula: string;
  _total: number | undefined;
  _evaluated = false;

  constructor(formula: unknown = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.data = this._prepareData(data);
    this.options = options;
    this.terms = this.#class.parse(formula, this.data);
    this._formula = this.resetFormula();
  }

  static get defaultImplementation(): typeof Roll {
    return CONFIG.Dice.rolls[0] ?? Roll;
  }
  static create(formula: string, data: Data = {}, options: Data = {}): Roll {
    return new this.defaultImplementation(formula, data, options);
  }
  static getFormula(terms: RollTerm[]): string {
    return terms
      .map(({ formula }) => formula)
      .join("")
      .trim();
  }
  static parse(formula: string, data: Data = {}): RollTerm[] {
    return tokenise(this.replaceFormulaData(formula, data, { missing: "0" })).map(termOf);
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replace(
      /@([\w.-]+)/g,
      (match, path: string) => textOf(getProperty(data, path)) || (missing ?? match),
    );
  }

  static validate(formula: string): boolean {
    try {
      new this(formula.replace(/@[\w.-]+/g, "1")).evaluateSync({ strict: false });
      return true;
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const roll = new this(this.getFormula(terms), {}, options);
    roll.terms = terms;
    const operands = terms.filter((term) => !(term instanceof OperatorTerm));
    if (operands.every((term) => term._evaluated))
      Object.assign(roll, { _evaluated: true, _total: roll._evaluateTotal() });
    else if (operands.some((term) => term._evaluated))
      throw new Error("Roll.fromTerms takes terms that are all evaluated, or none.");
    return roll;
  }

  static fromData(data: Data): Roll {
    const name = textOf(data.class) || this.name;
    const model = CONFIG.Dice.rolls.find((each) => each.name === name);
    if (name !== this.name) {
      if (!model) throw new Error(`Unable to recreate ${name} instance from provided data`);
      return model.fromData(data);
    }
    const roll = new this(data.formula, {}, dataOf(data.options));
    roll.terms = listOf(data.terms).map((term) => RollTerm.fromData(term));
    return data.evaluated !== false ? Object.assign(roll, { _evaluated: true, _total: data.total }) : roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(dataOf(JSON.parse(json)));
  }

  get #class(): typeof Roll {
    return this.constructor as typeof Roll;
  }
  get formula(): string {
    return this.#class.getFormula(this.terms);
  }
  get total(): number | undefined {
    return this._total;
  }
  get result(): string {
    return this.terms.map(({ total }) => total).join("");
  }
  get dice(): DiceTerm[] {
    return this.terms.flatMap(({ dice }) => dice);
  }
  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  protected _prepareData(data: Data): Data {
    return data;
  }
  resetFormula(): string {
    return (this._formula = this.formula);
  }
  clone(): Roll {
    return new this.#class(this._formula, this.data, this.options);
  }
  reroll(options: Evaluation = {}): Promise<Roll> {
    return this.clone().evaluate(options);
  }
  roll(options: Evaluation = {}): Promise<this> {
    return this.evaluate(options);
  }

  #begin(): void {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
  }

  async evaluate(options: Evaluation = {}): Promise<this> {
    this.#begin();
    return this._evaluate(options);
  }

  protected async _evaluate(options: Evaluation = {}): Promise<this> {
    for (const term of this.terms) if (!term._evaluated) await term.evaluate(options);
    this._total = this._evaluateTotal();
    return this;
  }

  evaluateSync(options: Evaluation = {}): this {
    this.#begin();
    for (const term of this.terms) if (!term._evaluated) term._evaluateSync(options);
    this._total = this._evaluateTotal();
    return this;
  }

  _evaluateTotal(): number {
    return calculate(this.terms.map((term) => (term instanceof OperatorTerm ? term.operator : Number(term.total))));
  }

  getTooltip(): Promise<string> {
    return renderTemplate(this.#class.TOOLTIP_TEMPLATE, { parts: this.dice.map((die) => die.getTooltipData()) });
  }

  protected async _prepareChatRenderContext({ flavor, isPrivate }: Data = {}): Promise<Data> {
    if (isPrivate) return { formula: "???", flavor: null, user: game.userId, tooltip: "", total: "?" };
    const total = Math.round((this.total ?? 0) * 100) / 100;
    return {
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      user: game.userId,
      tooltip: await this.getTooltip(),
      total,
    };
  }

  async render({ template = this.#class.CHAT_TEMPLATE, ...options }: Data = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    return renderTemplate(textOf(template), await this._prepareChatRenderContext({ isPrivate: false, ...options }));
  }

  async toMessage(messageData: Data = {}, options: Data = {}): Promise<unknown> {
    const mode = readModeOption(options) ?? chosenMode();
    if (!this._evaluated) await this.evaluate({ allowInteractive: mode !== modeValue("blind") });
    const data = applyMode({ author: game.userId, content: String(this.total), ...messageData, rolls: [this] }, mode);
    const model = getDocumentClass("ChatMessage");
    return options.create === false ? new model(data).toObject() : model.create(data);
  }

  toAnchor({ label }: { label?: string | undefined } = {}): HTMLElement {
    const attributes = { "data-roll": encodeURIComponent(JSON.stringify(this)), "data-tooltip-text": this.formula };
    return h(
      "a.inline-roll.inline-result",
      attributes,
      icon("dice-d20"),
      `${label ? `${label}: ` : ""}${String(this.total)}`,
    );
  }

  toJSON(): Data {
    const terms = this.terms.map((term) => term.toJSON());
    return {
      class: this.constructor.name,
      options: this.options,
      dice: [],
      formula: this._formula,
      terms,
      total: this._total,
      evaluated: this._evaluated,
    };
  }
}
