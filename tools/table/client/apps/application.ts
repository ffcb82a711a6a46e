import { type Data, dataOf, textOf } from "../../shared/objects.ts";
import { all, closest, h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { game, ui } from "../core/state.ts";
import { type Awaitable, later, report } from "../core/strict.ts";
import { lineage, Semaphore } from "../core/utils.ts";
import { ContextMenu } from "./context-menu.ts";
import { FormDataExtended } from "./form-data.ts";
import { type Control, Frame, type Position } from "./frame.ts";
import { type FormConfig, mergeOptions, type Options, type RenderOptions, type TabsConfig } from "./options.ts";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
export const instances = new Map<string, ApplicationV2>();
let count = 0;

/** Types: client/applications/api/application.d.mts. */
export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabsConfig> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    actions: {},
    form: {},
    position: { width: "auto", height: "auto" },
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
  };

  readonly options: Options;
  position: Position;
  tabGroups: Record<string, string | null> = {};
  readonly #queue = new Semaphore();
  #state = STATES.NONE;
  #element: HTMLElement | undefined;
  #frame: Frame | undefined;

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { width: "auto", height: "auto", ...this.options.position };
  }

  _initializeApplicationOptions(given: Data): Options {
    const defaults = lineage(this.constructor)
      .filter((each) => Object.hasOwn(each, "DEFAULT_OPTIONS"))
      .map((each) => dataOf(each.DEFAULT_OPTIONS));
    const options = [...defaults.reverse(), given].reduce(mergeOptions, { uniqueId: String(++count) }) as Options;
    options.classes = [...new Set([...(options.window.frame ? ["application"] : []), ...options.classes])];
    return options;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }
  /** Undefined until the first render, though Foundry's types do not say so. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }
  get classList(): DOMTokenList {
    return this.element.classList;
  }
  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }
  get form(): HTMLFormElement | null {
    return [this.#element, this.#frame?.content].find((each) => each instanceof HTMLFormElement) ?? null;
  }

  render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    return this.#queue.add(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  async #render(options: RenderOptions): Promise<this> {
    const isFirstRender = (options.isFirstRender = this.#state <= STATES.NONE);
    try {
      if ((isFirstRender && !options.force) || this._canRender(options) === false) return this;
    } catch (refusal) {
      ui.notifications.warn(refusal);
      return this;
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    // Types: RENDER_STATES. While a window is redrawn, it is not `rendered`.
    const before = this.#state;
    this.#state = STATES.RENDERING;
    const result = await later(() => this._renderHTML(context, options)).catch((error: unknown) => {
      this.#state = before;
      throw error;
    });
    if (isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
      instances.set(this.id, this);
    }
    this._replaceHTML(result, this.#frame?.content ?? this.element, options);
    if (isFirstRender) this._insertElement(this.element);
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    for (const [group, tab] of Object.entries(
      typeof options.tab === "string" ? { [Object.keys(this.tabGroups)[0] ?? ""]: options.tab } : dataOf(options.tab),
    ))
      this.changeTab(textOf(tab), group);
    if (isFirstRender) await this._onFirstRender(context, options);
    this.setPosition(options.position);
    if (options.force) void this.maximize().then(() => this.bringToFront());
    await this._onRender(context, options);
    this.#announce("render", this.element, context, options);
    await this._postRender(context, options);
    return this;
  }

  #announce(event: string, ...values: unknown[]): void {
    this.dispatchEvent(new Event(event));
    for (const { name } of lineage(this.constructor))
      if (name !== "EventTarget") Hooks.callAll(`${event}${name}`, this, ...values);
  }

  close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.#announce("close");
      return this;
    });
  }

  _tearDown(_options: Data): void {
    this.element.remove();
    if (instances.get(this.id) === this) instances.delete(this.id);
    this.#element = this.#frame = undefined;
  }

  _canRender(_options: RenderOptions): boolean | undefined {
    return undefined;
  }
  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender && this.hasFrame) options.window = { title: this.title, ...dataOf(options.window) };
  }

  _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return Promise.resolve(group && !others.length ? { tabs: this._prepareTabs(group) } : {});
  }

  _renderHTML(_context: Data, _options: RenderOptions): Awaitable<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML.`);
  }
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML.`);
  }
  _preFirstRender(_context: Data, _options: RenderOptions): Awaitable {
    return Promise.resolve();
  }
  _onFirstRender(_context: Data, _options: RenderOptions): Awaitable {
    return Promise.resolve();
  }
  _preRender(_context: Data, _options: RenderOptions): Awaitable {
    return Promise.resolve();
  }
  _onRender(_context: Data, _options: RenderOptions): Awaitable {
    return Promise.resolve();
  }
  _postRender(_context: Data, _options: RenderOptions): Awaitable {
    return Promise.resolve();
  }
  _preClose(_options: Data): Awaitable {
    return Promise.resolve();
  }
  _onClose(_options: Data): void {
    /* For subclasses. */
  }
  _onClickAction(_event: Event, _target: HTMLElement): void {
    /* For subclasses. */
  }
  _getHeaderControls(): Control[] {
    return [...this.options.window.controls];
  }

  _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = h(this.options.tag, {
      id: this.id,
      class: this.options.classes.join(" "),
      autocomplete: this.options.tag === "form" && "off",
    });
    if (this.hasFrame) this.#frame = new Frame(this, element);
    return Promise.resolve(element);
  }

  /** As in Foundry, the title changes only when a render is given one. */
  _updateFrame(options: RenderOptions): void {
    const { title, controls } = dataOf(options.window);
    if (title !== undefined) this.#frame?.setTitle(textOf(title));
    if (options.isFirstRender || controls) this.#frame?.setControls(this._getHeaderControls());
  }

  _insertElement(element: HTMLElement): void {
    const twin = document.getElementById(element.id);
    if (twin) twin.replaceWith(element);
    else document.body.append(element);
  }

  setPosition(position: Partial<Position> = {}): Position {
    Object.assign(this.position, position);
    if (this.options.window.positioned) this.#frame?.place(this.position);
    return this.position;
  }

  bringToFront(): void {
    this.#frame?.raise();
  }
  minimize(): Promise<void> {
    return later(() => this.#element?.classList.add("minimized"));
  }
  maximize(): Promise<void> {
    return later(() => this.#element?.classList.remove("minimized"));
  }

  _getTabsConfig(group: string): TabsConfig | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  _prepareTabs(group: string): Data {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    const current = (this.tabGroups[group] ??= initial);
    return Object.fromEntries(
      tabs.map((tab) => {
        const active = tab.id === current;
        const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
        return [tab.id, { group, active, ...(labelPrefix && { label: `${labelPrefix}.${tab.id}` }), ...tab, cssClass }];
      }),
    );
  }

  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (this.tabGroups[group] === tab && !force) return;
    const links = all(this.element, `.tabs [data-group="${group}"]`);
    if (!links.some(({ dataset }) => dataset.tab === tab))
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    for (const each of [...links, ...all(this.element, `.tab[data-group="${group}"]`)])
      each.classList.toggle("active", each.dataset.tab === tab);
    for (const link of links)
      if (link instanceof HTMLButtonElement) link.ariaPressed = String(link.dataset.tab === tab);
    this.tabGroups[group] = tab;
    this.setPosition();
  }

  _onClickTab(event: Event): void {
    const { tab = "", group = "" } = closest(event, "[data-tab]")?.dataset ?? {};
    this.changeTab(tab, group);
  }

  _attachFrameListeners(): void {
    for (const type of ["click", "auxclick"] as const)
      this.element.addEventListener(type, (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const { action = "" } = target.dataset;
    if (action === "close") return void this.close();
    if (action === "tab") {
      this._onClickTab(event);
      return;
    }
    const entry = this.options.actions[action];
    if (!entry) {
      this._onClickAction(event, target);
      return;
    }
    const { handler, buttons = [0] } = typeof entry === "function" ? { handler: entry } : entry;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm(config: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await config.handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      ui.notifications.error(error);
      report(error);
      return;
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { form } = this;
    if (!form || !this.options.form.handler) throw new Error(`${this.constructor.name} has no form to submit.`);
    return await this.options.form.handler.call(
      this,
      new SubmitEvent("submit"),
      form,
      new FormDataExtended(form),
      options,
    );
  }

  _createContextMenu(
    entries: () => Data[],
    selector: string,
    { container = this.element, hookName }: { container?: HTMLElement; hookName?: string } = {},
  ): ContextMenu {
    const items = entries.call(this);
    if (hookName) Hooks.callAll(hookName, this, items);
    return new ContextMenu(container, selector, items, { jQuery: false });
  }
}
