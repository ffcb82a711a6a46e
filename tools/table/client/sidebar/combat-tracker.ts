import { type Data, dataOf, listOf, textOf } from "../../shared/objects.ts";
import type { RenderOptions } from "../apps/options.ts";
import { menuEntry } from "../apps/context-menu.ts";
import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin.ts";
import { provideTemplate } from "../apps/handlebars.ts";
import { closest, h, iconButton, textButton, valueOf } from "../core/dom.ts";
import { t } from "../core/i18n.ts";
import { canvas, CONFIG, game } from "../core/state.ts";
import { watch } from "../documents/backend.ts";
import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { AbstractSidebarTab, renderSoon } from "./sidebar.ts";

const FOLDER = "templates/sidebar/tabs/combat";
const control = (action: string, glyph: string, label: string): HTMLElement =>
  iconButton(glyph, label, { class: "combat-control", "data-action": action });
const mainControl = (action: string, glyph: string, label: string): HTMLElement =>
  textButton(glyph, label, { class: "combat-control", "data-action": action });

provideTemplate(`${FOLDER}/header.hbs`, () => {
  const { combat, user } = game;
  const title = !combat
    ? t("No combat")
    : combat.started
      ? t("Round {round}", { round: combat.round })
      : t("Not started");
  return h(
    "header.combat-tracker-header",
    {},
    h(
      "div.encounter-controls",
      {},
      user.isGM &&
        combat && [
          control("rollAll", "users", t("Roll for all")),
          control("rollNPC", "users-gear", t("Roll for NPCs")),
        ],
      h("strong.encounter-title", {}, title),
      user.isGM &&
        (combat
          ? [
              control("resetAll", "arrow-rotate-left", t("Reset initiative")),
              control("endCombat", "xmark", t("End combat")),
            ]
          : control("createCombat", "plus", t("Create"))),
    ),
  );
});

provideTemplate(`${FOLDER}/tracker.hbs`, ({ turns }) =>
  h(
    "ol.combat-tracker.plain",
    {},
    listOf(turns).map(({ id, css, img, name, initiative, isOwner, hidden, isDefeated, effects }) => {
      const toggle = (action: string, glyph: string, label: string, on: unknown) =>
        iconButton(glyph, label, { class: "combatant-control", "data-action": action, "aria-pressed": String(on) });
      const shown = game.user.isGM
        ? h("input.initiative-input", {
            value: textOf(initiative),
            inputmode: "numeric",
            "aria-label": t("Initiative"),
          })
        : h("span", {}, textOf(initiative));
      return h(
        "li.combatant",
        { class: textOf(css), "data-combatant-id": textOf(id), "data-action": "activateCombatant" },
        h("img.token-image", { src: textOf(img), alt: "" }),
        h(
          "div.token-name",
          {},
          h("strong.name", {}, textOf(name)),
          h(
            "div.combatant-controls",
            {},
            game.user.isGM && [
              toggle("toggleHidden", "eye-slash", t("Hide"), hidden),
              toggle("toggleDefeated", "skull", t("Defeated"), isDefeated),
            ],
            h(
              "div.token-effects",
              {},
              listOf(dataOf(effects).icons).map((effect) =>
                h("img.token-effect", {
                  src: textOf(effect.img),
                  alt: textOf(effect.name),
                  "data-tooltip-text": textOf(effect.name),
                }),
              ),
            ),
          ),
        ),
        h(
          "div.token-initiative",
          {},
          initiative === null
            ? Boolean(isOwner) &&
                iconButton("dice-d20", t("Roll initiative"), {
                  class: "combatant-control roll",
                  "data-action": "rollInitiative",
                })
            : shown,
        ),
      );
    }),
  ),
);

provideTemplate(`${FOLDER}/footer.hbs`, () => {
  const { combat, user } = game;
  const endTurn = mainControl("nextTurn", "check", t("End turn"));
  const running = [
    control("previousRound", "backward-step", t("Previous round")),
    control("previousTurn", "arrow-left", t("Previous turn")),
    endTurn,
    control("nextRound", "forward-step", t("Next round")),
  ];
  const forGM = combat?.started ? running : mainControl("startCombat", "play", t("Begin combat"));
  return h(
    "nav.combat-controls",
    { "aria-label": t("Combat") },
    combat && (user.isGM ? forGM : combat.started && combat.combatant?.isOwner && endTurn),
  );
});

const SidebarTab = HandlebarsApplicationMixin(AbstractSidebarTab);

/** Types: client/applications/sidebar/tabs/combat-tracker.d.mts. */
export class CombatTracker extends SidebarTab {
  static tabName = "combat";
  static override DEFAULT_OPTIONS: Data = { classes: ["combat-sidebar"] };
  static override PARTS = {
    header: { template: `${FOLDER}/header.hbs` },
    tracker: { template: `${FOLDER}/tracker.hbs`, scrollable: [""] },
    footer: { template: `${FOLDER}/footer.hbs` },
  };

  get viewed(): Combat | null {
    return game.combat;
  }
  get combats(): Combat[] {
    return game.combats.combats;
  }

  override async _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    await (partId === "tracker"
      ? this._prepareTrackerContext(context, options)
      : this._prepareCombatContext(context, options));
    return context;
  }

  _prepareCombatContext(context: Data, _options: RenderOptions): Promise<unknown> {
    return Promise.resolve(
      Object.assign(context, { user: game.user, combat: this.viewed, hasCombat: this.viewed !== null }),
    );
  }

  async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    context.turns = await Promise.all(
      combat?.turns.flatMap((combatant, index) =>
        combatant.visible ? [this._prepareTurnContext(combat, combatant, index)] : [],
      ) ?? [],
    );
  }

  _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, img, initiative, hidden, isDefeated, isOwner, token } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    return Promise.resolve({
      id,
      name,
      img,
      initiative,
      hidden,
      isDefeated,
      isOwner,
      active,
      css,
      effects: { icons: token?.object?._icons() ?? [] },
    });
  }

  #combatant(element: HTMLElement | null): Combatant | undefined {
    return this.viewed?.combatants.get(element?.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId);
  }

  _getEntryContextOptions(): Data[] {
    return [
      menuEntry(
        "dice-d20",
        t("Roll initiative"),
        (row) => this.viewed?.rollInitiative(textOf(row.dataset.combatantId)),
        () => game.user.isGM,
      ),
      menuEntry(
        "trash",
        t("Remove"),
        (row) => this.#combatant(row)?.delete(),
        () => game.user.isGM,
      ),
    ];
  }

  override _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    const render = renderSoon(this);
    watch(({ type, parents }) => {
      const root = parents[0]?.[0] ?? type;
      if (root === "Combat" || (this.viewed && ["Actor", "Scene"].includes(root))) render();
    });
    canvas._element.addEventListener("draw", render);
    this._createContextMenu(() => this._getEntryContextOptions(), ".combatant");
    this.element.addEventListener("change", (event) => {
      const initiative = parseFloat(valueOf(event));
      void this.#combatant(closest(event, ".initiative-input"))?.update({
        initiative: Number.isFinite(initiative) ? initiative : null,
      });
    });
    this.element.addEventListener("dblclick", (event) => {
      const actor = closest(event, "button, input, select")
        ? undefined
        : this.#combatant(closest(event, ".combatant"))?.actor;
      if (actor?.visible) void actor.sheet?.render({ force: true });
    });
    return Promise.resolve();
  }

  override _onClickAction(_event: Event, target: HTMLElement): void {
    const [combat, combatant, action = ""] = [this.viewed, this.#combatant(target), target.dataset.action];
    if (action === "createCombat") void CONFIG.Combat.documentClass.create({ scene: canvas.id, active: true });
    else if (target.matches(".combat-control")) void (dataOf(combat)[action] as () => unknown).call(combat);
    else if (action === "activateCombatant") combatant?.token?.object?.control();
    else if (action === "rollInitiative" && combatant) void combat?.rollInitiative([combatant.id]);
    else if (action === "toggleHidden") void combatant?.update({ hidden: !combatant.hidden });
    else if (action === "toggleDefeated" && combatant) void this._onToggleDefeatedStatus(combatant);
  }

  async _onToggleDefeatedStatus(combatant: Combatant): Promise<void> {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
      active: defeated,
      overlay: true,
    });
  }
}
