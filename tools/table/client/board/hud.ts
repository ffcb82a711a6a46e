import { type Data, textOf } from "../../shared/objects.ts";
import { PlainApplication } from "../apps/plain-application.ts";
import { type Child, h, iconButton, valueOf } from "../core/dom.ts";
import { t } from "../core/i18n.ts";
import { canvas, CONFIG, game, ui } from "../core/state.ts";
import { TokenDocument } from "../documents/token.ts";
import type { Token } from "./token.ts";

/** The columns and class names are those that systems add to in `renderTokenHUD`. */
export class TokenHUD extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = {
    id: "token-hud",
    classes: ["placeable-hud"],
    tag: "form",
    window: { frame: false },
  };
  object: Token | undefined;
  #paletteOpen = false;

  get document(): TokenDocument | undefined {
    return this.object?.document;
  }
  get actor(): unknown {
    return this.object?.actor;
  }

  bind(token: Token): Promise<this> {
    [this.object, this.#paletteOpen] = [token, false];
    return this.render({ force: true });
  }

  override close(options: Data = {}): Promise<this> {
    this.object = undefined;
    return super.close(options);
  }

  override _canRender(): boolean {
    return this.object !== undefined;
  }
  override _prepareContext(): Promise<Data> {
    return Promise.resolve({ ...this.document?.toObject(), isGM: game.user.isGM });
  }

  override _renderHTML(): Child {
    const token = this.object;
    if (!token) return null;
    const { document } = token;
    const control = (
      action: string,
      glyph: string,
      label: string,
      active: boolean,
      click: () => unknown,
    ): HTMLElement =>
      iconButton(glyph, label, {
        class: `control-icon${active ? " active" : ""}`,
        "data-action": action,
        "aria-pressed": String(active),
        click,
      });
    const selected = (): TokenDocument[] => canvas.tokens.controlled.map((each) => each.document);
    const fight = () =>
      TokenDocument[document.inCombat ? "deleteCombatants" : "createCombatants"](selected()).catch((error: unknown) =>
        ui.notifications.warn(error),
      );
    const hide = () =>
      canvas.scene?.updateEmbeddedDocuments(
        "Token",
        selected().map(({ id }) => ({ _id: id, hidden: !document.hidden })),
      );
    const togglePalette = (): unknown => ((this.#paletteOpen = !this.#paletteOpen), this.render());
    const elevation = {
      name: "elevation",
      value: document.elevation,
      "aria-label": t("Elevation"),
      "data-tooltip": true,
      change: (event: Event) => document.update({ elevation: Number(valueOf(event)) || 0 }),
    };
    return [
      h(
        "div.col.left",
        {},
        h("div.attribute.elevation", {}, h("input", elevation)),
        control("target", "bullseye", t("Target"), token.isTargeted, () =>
          token.setTarget(!token.isTargeted, { releaseOthers: false }),
        ),
      ),
      h("div.col.middle", {}, this.#bar(document, "bar2"), this.#bar(document, "bar1")),
      h(
        "div.col.right",
        {},
        game.user.isGM && control("visibility", "eye-slash", t("Hide"), document.hidden, hide),
        control("togglePalette", "certificate", t("Statuses"), this.#paletteOpen, togglePalette),
        h(
          `div.palette.status-effects${this.#paletteOpen ? ".active" : ""}`,
          { "data-palette": "effects" },
          this.#statuses(token),
        ),
        control("combat", "shield-halved", t("In combat"), document.inCombat, fight),
      ),
    ];
  }

  /** `+3` and `-3` change a value; `3` and `=-3` set it. */
  #bar(document: TokenDocument, name: string): HTMLElement {
    const bar = document.getBarAttribute(name);
    const change = (event: Event): unknown => {
      const text = valueOf(event).trim();
      const value = Number(text.replace(/^=/, ""));
      return bar && text && Number.isFinite(value)
        ? document.actor?.modifyTokenAttribute(bar.attribute, value, /^[+-]/.test(text), bar.type === "bar")
        : this.render();
    };
    return h(
      `div.attribute.${name}`,
      {},
      bar && h("input", { name, value: bar.value, "aria-label": t("Bar value"), change }),
    );
  }

  #statuses({ actor }: Token): Child {
    const offered = CONFIG.statusEffects.filter(({ hud }) =>
      typeof hud === "object" ? (hud.actorTypes?.includes(textOf(actor?.type)) ?? true) : hud !== false,
    );
    return offered
      .toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0))
      .map(({ id, name, img }) => {
        const [label, active] = [game.i18n.localize(name), actor?.statuses.has(id) ?? false];
        const toggle = (event: Event): unknown =>
          actor?.toggleStatusEffect(id, { overlay: event.type === "contextmenu" });
        const attributes = {
          src: img,
          alt: label,
          role: "button",
          tabindex: 0,
          "aria-pressed": String(active),
          "data-status-id": id,
          "data-tooltip-text": label,
        };
        return h(`img.effect-control${active ? ".active" : ""}`, { ...attributes, click: toggle, contextmenu: toggle });
      });
  }

  override _onRender(): void {
    if (!this.object) return;
    const { x, y } = canvas.clientCoordinatesFromCanvas(this.object.center);
    const { scale } = canvas._view;
    Object.assign(this.element.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${this.object.w * scale}px`,
      height: `${this.object.h * scale}px`,
    });
    this.element.oncontextmenu = () => false;
  }
}
