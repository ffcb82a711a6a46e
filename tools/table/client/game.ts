import { WORLD_COLLECTIONS } from "../shared/documents.ts";
import { type Data, dataOf, getProperty, isList, textOf } from "../shared/objects.ts";
import { BUILDS, type Manifest, type Welcome } from "../shared/protocol.ts";
import { type ApplicationV2, instances } from "./apps/application.ts";
import type { documentUi } from "./apps/document-ui.ts";
import type { Notifications } from "./apps/notifications.ts";
import { TooltipManager } from "./apps/tooltip.ts";
import { Tours } from "./apps/tour.ts";
import { announceActivity } from "./board/token-layer.ts";
import { Collection } from "./core/collection.ts";
import { Hooks } from "./core/hooks.ts";
import { Localization } from "./core/i18n.ts";
import { ClientKeybindings, KeyboardManager } from "./core/keyboard.ts";
import { ClientSettings, GameTime } from "./core/settings.ts";
import { packageSocket } from "./core/socket.ts";
import { canvas, game } from "./core/state.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import { WorldCollection } from "./documents/collections.ts";
import type { Combat } from "./documents/combat.ts";
import { modeKey, modeValue } from "./documents/message-modes.ts";
import { CompendiumCollection } from "./documents/packs.ts";
import { subtypesOf } from "./documents/registry.ts";
import type { Scene } from "./documents/scene.ts";
import type { Folder, Macro } from "./documents/world-documents.ts";
import type { User } from "./documents/user.ts";
import type { ChatLog } from "./sidebar/chat.ts";
import { Compendium } from "./sidebar/directories.ts";
import type { Hotbar } from "./sidebar/hotbar.ts";
import { SettingsConfig } from "./sidebar/settings.ts";
import type { Sidebar } from "./sidebar/sidebar.ts";

export interface Interface {
  notifications: Notifications;
  documents: typeof documentUi;
  sidebar: Sidebar;
  chat: ChatLog;
  hotbar: Hotbar;
}

class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** The highest role wins, then the lowest id, so that every page names the same user. */
  getDesignatedUser(test: (user: User) => boolean): User | null {
    return this.filter(test).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }
  get viewed(): Scene | undefined {
    return canvas.scene ?? undefined;
  }
  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

class CombatEncounters extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }
  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }
  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}

const COLLECTIONS: Record<string, (new (type: string) => unknown) | undefined> = {
  User: Users,
  Scene: Scenes,
  Combat: CombatEncounters,
};

/** Its members are copied onto the shell in state.ts, so none of them is `#private`. */
export class Game {
  declare users: Users;
  declare actors: WorldCollection<Actor>;
  declare scenes: Scenes;
  declare combats: CombatEncounters;
  declare folders: WorldCollection<Folder>;
  declare macros: WorldCollection<Macro>;
  declare messages: WorldCollection<ChatMessage>;
  declare user: User;
  declare time: GameTime;
  readonly userId: string;
  readonly system: Manifest;
  readonly version: string;
  readonly release: Data;
  readonly world = { id: "practice", title: "Practice table" };
  readonly view = "game";
  readonly paused = false;
  readonly collections = new Collection<WorldCollection>();
  readonly packs = new Collection<CompendiumCollection>();
  readonly modules = new Collection<Data>();
  readonly i18n = new Localization();
  readonly settings = new ClientSettings();
  readonly settingsSheet: ApplicationV2 = new SettingsConfig();
  readonly socket = packageSocket;
  readonly keyboard = new KeyboardManager();
  readonly keybindings = new ClientKeybindings();
  readonly tooltip = new TooltipManager();
  readonly tours = new Tours();
  readonly clipboard = { copyPlainText: (text: string): Promise<void> => navigator.clipboard.writeText(text) };
  /** What modules would add, and what does not exist yet during `init`, may be tested for. */
  readonly dice3d = undefined;
  readonly babele = undefined;
  ready = false;
  _documentsReady = false;

  constructor({ userId, system, generation }: Welcome) {
    [this.userId, this.system] = [userId, system];
    this.version = `${generation}.${BUILDS[generation]}`;
    this.release = { generation, build: BUILDS[generation], version: this.version };
    for (const name of ["user", ...Object.values(WORLD_COLLECTIONS)]) dataOf(this)[name] ??= undefined;
  }

  get combat(): Combat | null {
    return (this.combats as CombatEncounters | undefined)?.viewed ?? null;
  }
  get documentTypes(): Data {
    return Object.fromEntries(
      Object.keys(this.system.documentTypes ?? {}).map((type) => [type, ["base", ...subtypesOf(type)]]),
    );
  }

  openPack(collection: CompendiumCollection): void {
    const window = new Compendium({ collection });
    void (instances.get(window.id) ?? window).render({ force: true });
  }

  _load(type: string, sources: Data[] = []): void {
    const collection = new (COLLECTIONS[type] ?? WorldCollection)(type) as WorldCollection;
    this.collections.set(type, collection);
    if (type !== "Setting") dataOf(this)[WORLD_COLLECTIONS[type] ?? ""] = collection;
    // The store keeps no order, and the chat needs one.
    const age = (source: Data): number => Number(source.timestamp ?? getProperty(source, "_stats.createdTime"));
    for (const source of sources.toSorted((a, b) => age(a) - age(b))) collection._load(source);
  }

  /** Settings can be read during `init`; no other document can. */
  _loadSettings({ documents }: Welcome): void {
    this._load("Setting", documents.Setting);
    this.settings.register("core", modeKey(), { type: String, default: modeValue("public") });
    this.settings.register("core", "adventureImports", { scope: "world", default: {} });
    this.time = new GameTime();
  }

  _loadDocuments({ documents, packs, activeUsers }: Welcome): void {
    for (const listing of packs) CompendiumCollection.register(listing);
    for (const type of Object.keys(WORLD_COLLECTIONS)) if (type !== "Setting") this._load(type, documents[type]);
    this.user = this.users.get(this.userId) as User;
    for (const user of this.users) user.active = activeUsers.includes(user.id);
    this._documentsReady = true;
    for (const collection of this.collections) for (const document of collection) document._safePrepareData();
  }

  _onActivity(userId: unknown, activity: unknown): void {
    const user = this.users.get(textOf(userId));
    const { active, sceneId, targets } = dataOf(activity);
    if (!user || user.isSelf) return;
    if (sceneId !== undefined) user.viewedScene = textOf(sceneId) || null;
    if (isList(targets) || active === false) canvas.tokens._takeTargets(user, isList(targets) ? targets : []);
    if (active) announceActivity();
    if (typeof active !== "boolean" || active === user.active) return;
    user.active = active;
    Hooks.callAll("userConnected", user, active);
  }
}
