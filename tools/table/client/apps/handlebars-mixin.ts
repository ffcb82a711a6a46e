import { type Data, deepClone } from "../../shared/objects.ts";
import { h, parse } from "../core/dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { FormConfig, RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./handlebars.ts";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfig>;
}
interface PartState {
  focus?: string;
  scrollPositions?: [string, number, number][];
}

const within = (part: HTMLElement, selector: string): Element | null =>
  selector === "" || part.matches(selector) ? part : part.querySelector(selector);

/** Types: client/applications/api/handlebars-application.d.mts. */
export function HandlebarsApplicationMixin(Base: typeof ApplicationV2) {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part | undefined> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    #describe(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`Part "${id}" is not a supported template part of ${this.constructor.name}.`);
      return part;
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      await loadTemplates(
        (options.parts ?? [])
          .map((id) => this.#describe(id))
          .flatMap(({ template, templates = [] }) => [template, ...templates]),
      );
    }

    _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return Promise.resolve(context);
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#describe(id);
        const holder = h(
          "div",
          {},
          parse(await renderTemplate(part.template, await this._preparePartContext(id, context, options))),
        );
        if (!part.root && holder.childElementCount !== 1)
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        const element = part.root ? holder : (holder.firstElementChild as HTMLElement);
        element.dataset.applicationPart = id;
        if (part.id) element.id = `${this.id}-${part.id}`;
        if (part.classes) element.classList.add(...part.classes);
        rendered[id] = element;
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#describe(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const element = root ? content : fresh;
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    /** Focus comes back only to a control with an id or a name. */
    _preSyncPartState(id: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.contains(document.activeElement) ? document.activeElement : null;
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.localName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = (this.#describe(id).scrollable ?? []).map((selector) => {
        const { scrollTop = 0, scrollLeft = 0 } = within(prior, selector) ?? {};
        return [selector, scrollTop, scrollLeft];
      });
    }

    _syncPartState(
      _id: string,
      fresh: HTMLElement,
      _prior: HTMLElement,
      { focus, scrollPositions = [] }: PartState,
    ): void {
      if (focus) fresh.querySelector<HTMLElement>(focus)?.focus();
      for (const [selector, top, left] of scrollPositions) within(fresh, selector)?.scrollTo({ top, left });
    }

    _attachPartListeners(id: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#describe(id).forms ?? {})) {
        within(element, selector)?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        within(element, selector)?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    override _tearDown(options: Data): void {
      this.#parts = {};
      super._tearDown(options);
    }
  };
}
