import { type Data, textOf } from "../../shared/objects.ts";
import { menuEntry } from "../apps/context-menu.ts";
import { DragDrop } from "../apps/drag-drop.ts";
import { PlainApplication } from "../apps/plain-application.ts";
import { getDragEventData } from "../apps/text-editor.ts";
import { type Child, closest, h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { t } from "../core/i18n.ts";
import { game } from "../core/state.ts";
import { watch } from "../documents/backend.ts";
import { Macro } from "../documents/world-documents.ts";

const macroIn = (slot: unknown): Macro | undefined => game.macros.get(game.user.hotbar[textOf(slot)]);

export class Hotbar extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = { id: "hotbar", tag: "menu", window: { frame: false } };

  override _renderHTML(): Child {
    return Array.from({ length: 10 }, (_, index) => {
      const [slot, macro] = [index + 1, macroIn(index + 1)];
      const label = macro?.name ?? t("Empty slot {slot}", { slot });
      const attributes = {
        type: "button",
        "aria-label": label,
        "data-tooltip-text": macro?.name,
        "data-key": slot % 10,
        click: () => (macro ? this._run(slot) : this.#create(slot)),
      };
      return h(
        `li.slot${macro ? ".full" : ""}`,
        { "data-slot": slot },
        h("button", attributes, macro && h("img.slot-icon", { src: macro.img, alt: "" })),
      );
    });
  }

  _run(slot: number): unknown {
    return macroIn(slot)?.execute();
  }

  async #create(slot: number): Promise<void> {
    const macro = await Macro.create({ name: t("Unnamed"), type: "script" }, { renderSheet: true });
    await game.user.assignHotbarMacro(macro as Macro, slot);
  }

  async #drop(event: DragEvent): Promise<void> {
    const [data, slot] = [getDragEventData(event), Number(closest(event, "[data-slot]")?.dataset.slot)];
    if (!slot || !Hooks.call("hotbarDrop", this, data, slot) || data.type !== "Macro") return;
    const dropped = await Macro.fromDropData(data);
    const macro = dropped.pack
      ? await Macro.create(game.macros.fromCompendium(dropped, { clearFolder: true }))
      : dropped;
    await game.user.assignHotbarMacro(macro as Macro, slot);
  }

  override _onFirstRender(): void {
    watch(({ type }) => ["User", "Macro"].includes(type) && void this.render());
    new DragDrop({ callbacks: { drop: (event) => this.#drop(event) } }).bind(this.element);
    this._createContextMenu(
      () => [
        menuEntry("pen-to-square", t("Edit"), ({ dataset }) => macroIn(dataset.slot)?.sheet?.render({ force: true })),
        menuEntry("xmark", t("Remove"), ({ dataset }) => game.user.assignHotbarMacro(null, dataset.slot)),
      ],
      ".slot.full",
    );
  }
}
