import type { Data } from "../../shared/objects.ts";
import { ApplicationV2 } from "../apps/application.ts";
import { PlainApplication, replaceContent } from "../apps/plain-application.ts";
import { type Child, h, iconButton } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { t } from "../core/i18n.ts";
import { game, ui } from "../core/state.ts";

export const sidebarTabs = (): [name: string, icon: string, label: string][] => [
  ["chat", "comments", t("Chat")],
  ["combat", "shield-halved", t("Combat")],
  ...(game.user.isGM ? [["scenes", "map", t("Scenes")] as [string, string, string]] : []),
  ["actors", "user", t("Actors")],
  ["items", "suitcase", t("Items")],
  ["journal", "book-open", t("Journal")],
  ["macros", "code", t("Macros")],
  ["compendium", "book-atlas", t("Compendiums")],
  ["settings", "gears", t("Settings")],
];

export class Sidebar extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = { id: "sidebar", tag: "aside", window: { frame: false } };
  override tabGroups = { primary: "chat" };
  readonly expanded = true;

  override _renderHTML(): Child {
    const tabs = sidebarTabs();
    const button = ([name, glyph, label]: string[]) =>
      iconButton(glyph ?? "", label ?? "", {
        "data-action": "tab",
        "data-group": "primary",
        "data-tab": name,
        "aria-pressed": String(name === "chat"),
      });
    return [
      h("nav.tabs", { id: "sidebar-tabs", "aria-label": t("Sidebar") }, tabs.map(button)),
      tabs.map(([id]) => h("section", { id, hidden: true })),
    ];
  }

  override changeTab(tab: string, group: string): void {
    super.changeTab(tab, group);
    Hooks.callAll("changeSidebarTab", (ui as unknown as Data)[tab]);
  }

  expand(): void {
    /* It never collapses. */
  }
}

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = { tag: "section", classes: ["tab", "sidebar-tab"], window: { frame: false } };

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }
  override get id(): string {
    return this.tabName;
  }
  get active(): boolean {
    return ui.sidebar.tabGroups.primary === this.tabName;
  }
  get isPopout(): boolean {
    return false;
  }
  activate(): void {
    ui.sidebar.changeTab(this.tabName, "primary");
  }

  override _insertElement(element: HTMLElement): void {
    Object.assign(element.dataset, { tab: this.tabName, group: "primary" });
    element.classList.toggle("active", this.active);
    super._insertElement(element);
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    replaceContent(content, result);
  }
}

/** Many writes in a row cause one render. */
export function renderSoon(app: ApplicationV2): () => void {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      void app.render();
    });
  };
}
