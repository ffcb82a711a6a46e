import { type Data, dataOf } from "../../shared/objects.ts";
import { Collection } from "../core/collection.ts";
import { cleanHTML, h, iconButton, parse } from "../core/dom.ts";
import { t } from "../core/i18n.ts";
import { game } from "../core/state.ts";
import { type Awaitable, violation } from "../core/strict.ts";
import { clamp } from "../core/utils.ts";

interface Step {
  id: string;
  title: string;
  content: string;
  selector?: string;
  restricted?: boolean;
}
interface Config {
  id?: string;
  namespace?: string;
  title: string;
  description?: string;
  display?: boolean;
  restricted?: boolean;
  steps: Step[];
}

/** Types: client/nue/tour.d.mts. Progress lasts only as long as the page. */
export class Tour {
  static STATUS = { UNSTARTED: "unstarted", IN_PROGRESS: "in-progress", COMPLETED: "completed" };
  static activeTour: Tour | null = null;
  id: string | undefined;
  namespace: string | undefined;
  stepIndex = -1;
  targetElement: Element | null = null;
  #shown: HTMLElement[] = [];

  constructor(
    readonly config: Config,
    { id = config.id, namespace = config.namespace } = {},
  ) {
    [this.id, this.namespace] = [id, namespace];
  }

  static get tourInProgress(): boolean {
    return Tour.activeTour !== null;
  }
  static async fromJSON(path: string): Promise<Tour> {
    return new this(dataOf(await (await fetch(path)).json()) as Data & Config);
  }

  get title(): string {
    return game.i18n.localize(this.config.title);
  }
  get steps(): Step[] {
    return this.config.steps.filter((step) => !step.restricted || game.user.isGM);
  }
  get currentStep(): Step | null {
    return this.steps[this.stepIndex] ?? null;
  }
  get hasNext(): boolean {
    return this.stepIndex < this.steps.length - 1;
  }
  get hasPrevious(): boolean {
    return this.stepIndex > 0;
  }
  get canStart(): boolean {
    return true;
  }
  get status(): string {
    return Tour.STATUS[this.stepIndex < 0 ? "UNSTARTED" : this.currentStep ? "IN_PROGRESS" : "COMPLETED"];
  }

  start(): Promise<void> {
    return this.progress(0);
  }
  next(): Promise<void> {
    return this.progress(this.stepIndex + 1);
  }
  previous(): Promise<void> {
    return this.progress(this.stepIndex - 1);
  }
  reset(): Promise<void> {
    return this.progress(-1);
  }
  complete(): Promise<void> {
    return this.progress(this.steps.length);
  }

  exit(): void {
    if (this.currentStep) void this._postStep();
    Tour.activeTour = null;
  }

  async progress(index: number): Promise<void> {
    if (this.currentStep) await this._postStep();
    this.stepIndex = index;
    const step = this.steps[index];
    Tour.activeTour = step ? this : null;
    if (!step) return;
    await this._preStep();
    this.targetElement = step.selector ? this._getTargetElement(step.selector) : null;
    if (step.selector && !this.targetElement) violation(`The tour step "${step.id}" finds no ${step.selector}.`);
    this.#draw(step);
  }

  _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }
  _preStep(): Awaitable {
    return Promise.resolve();
  }

  _postStep(): Awaitable {
    for (const element of this.#shown) element.remove();
    return Promise.resolve();
  }

  #draw({ title, content }: Step): void {
    this.targetElement?.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } =
      this.targetElement?.getBoundingClientRect() ?? new DOMRect(innerWidth / 2, innerHeight / 3);
    const box = h(
      "aside.tour",
      { "aria-label": this.title },
      h(
        "header",
        {},
        h("h2", {}, game.i18n.localize(title)),
        iconButton("xmark", t("Close"), { "data-action": "exit", click: () => this.exit() }),
      ),
      game.i18n
        .localize(content)
        .split("\n")
        .map((line) => h("p", {}, parse(cleanHTML(line)))),
      h(
        "footer",
        {},
        iconButton("chevron-left", t("Back"), {
          "data-action": "previous",
          disabled: !this.hasPrevious,
          click: () => this.previous(),
        }),
        `${this.stepIndex + 1} / ${this.steps.length}`,
        iconButton(this.hasNext ? "chevron-right" : "check", t("Next"), {
          "data-action": "next",
          click: () => this.next(),
        }),
      ),
    );
    this.#shown = [
      h("div.tour-fadeout", { style: `left:${left}px;top:${top}px;width:${width}px;height:${height}px` }),
      box,
    ];
    document.body.append(...this.#shown);
    box.style.left = `${clamp(left + (width - box.offsetWidth) / 2, 8, innerWidth - box.offsetWidth - 8)}px`;
    box.style.top = `${clamp(top + height + 12, 8, innerHeight - box.offsetHeight - 8)}px`;
  }
}

export class Tours extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    this.set(`${namespace}.${id}`, Object.assign(tour, { namespace, id }));
  }
}
