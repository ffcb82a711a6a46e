import { type Data, dataOf, textOf } from "../../shared/objects.ts";
import { type Child, cleanHTML, h, icon, labelled, markup, parse } from "../core/dom.ts";
import { t } from "../core/i18n.ts";
import { game } from "../core/state.ts";
import type { Options } from "./options.ts";
import { FormDataExtended } from "./form-data.ts";
import { PlainApplication } from "./plain-application.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}
type Listener = (first: unknown, dialog: DialogV2) => unknown;
interface Config extends Data {
  buttons?: Button[];
  rejectClose?: boolean;
  render?: Listener;
  close?: Listener;
  submit?: Listener;
}

/** Types: client/applications/api/dialog.d.mts. */
export class DialogV2 extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };
  declare readonly options: Options & Config;

  /** Only markup is kept of the content, so listeners on it are lost; a string is also sanitised. */
  override _renderHTML(): HTMLElement {
    const { content, buttons = [] } = this.options;
    if (!buttons.length) throw new Error("You must define at least one entry in config.buttons");
    if (content instanceof HTMLElement && (content.localName !== "div" || content.attributes.length))
      throw new Error("config.content must be a <div> with no attributes");
    const html = content instanceof HTMLElement ? content.innerHTML : cleanHTML(textOf(content), true);
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const draw = (button: Button): HTMLElement => {
      const { action, type = "submit", disabled } = button;
      return h(
        "button",
        { type, disabled, class: button.class, "data-action": action, autofocus: button === preferred },
        button.icon && icon(button.icon),
        h("span", {}, game.i18n.localize(button.label)),
      );
    };
    return h(
      "form.dialog-form.standard-form",
      { autocomplete: "off", submit: (event) => event.preventDefault() },
      html && h("div.dialog-content.standard-form", {}, parse(html)),
      h("footer.form-footer", {}, buttons.map(draw)),
    );
  }

  override _onFirstRender(): void {
    (this.element as HTMLDialogElement)[this.options.modal ? "showModal" : "show"]();
  }

  override _onClickAction(event: Event, target: HTMLElement): void {
    const button = this.options.buttons?.find(({ action }) => action === target.dataset.action);
    if (!button) return;
    event.preventDefault();
    void this.#press(button, event, target as HTMLButtonElement);
  }

  async #press(button: Button, event: Event, target: HTMLButtonElement): Promise<void> {
    const result = (await button.callback?.(event, target, this)) ?? button.action;
    await this.options.submit?.(result, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }

  static wait({ rejectClose, render, close, submit, ...config }: Config): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...config,
        submit: async (result: unknown) => {
          await submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static #ask(own: Data[], { buttons = [], position, ...config }: Config, model: typeof DialogV2): Promise<unknown> {
    return model.wait({
      ...config,
      position: { width: 400, ...dataOf(position) },
      buttons: [...(own as unknown as Button[]), ...buttons],
    });
  }

  static confirm({ yes, no, ...config }: Config = {}): Promise<unknown> {
    const agree = { action: "yes", label: t("Yes"), icon: "check", callback: () => true, ...dataOf(yes) };
    const refuse = { action: "no", label: t("No"), icon: "xmark", default: true, callback: () => false, ...dataOf(no) };
    return DialogV2.#ask([agree, refuse], config, this);
  }

  static prompt({ ok, ...config }: Config = {}): Promise<unknown> {
    return DialogV2.#ask(
      [{ action: "ok", label: t("Confirm"), icon: "check", default: true, ...dataOf(ok) }],
      config,
      this,
    );
  }

  static input({ ok, ...config }: Config = {}): Promise<unknown> {
    const callback = (_: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...dataOf(ok) } });
  }
}

/** The table's own questions. */
export const askFor = (title: string, fields: Child, ok: Data = {}): Promise<Data | null> =>
  DialogV2.input({ window: { title }, content: h("div", {}, fields), ok }) as Promise<Data | null>;

export const askWhether = (title: string, question: string): Promise<unknown> =>
  DialogV2.confirm({ window: { title }, content: markup(h("p", {}, question)) });

/** The table has no file browser, so it asks for the path. */
export class FilePicker {
  static get implementation(): typeof FilePicker {
    return FilePicker;
  }
  constructor(readonly options: { current?: unknown; callback?: (path: string) => unknown } = {}) {}

  async browse(): Promise<void> {
    const answer = await askFor(
      t("Choose a picture"),
      labelled(t("Path"), h("input", { name: "path", value: textOf(this.options.current) })),
    );
    if (answer?.path) await this.options.callback?.(textOf(answer.path));
  }

  render(): Promise<void> {
    return this.browse();
  }
}
