import { type Data, deepClone, textOf } from "../../shared/objects.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { DataField } from "../data/fields.ts";
import { DataModel } from "../data/model.ts";
import { getDocumentClass } from "../documents/registry.ts";
import type { Setting } from "../documents/world-documents.ts";
import { Hooks } from "./hooks.ts";
import { checkJson } from "./socket.ts";
import { game, isV14 } from "./state.ts";
import { deprecated } from "./strict.ts";

export interface SettingConfig {
  namespace: string;
  key: string;
  scope: string;
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: Data;
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Data, userId?: string) => unknown;
}
interface Menu {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: typeof ApplicationV2;
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(deepClone(value)));
  if (typeof type === "function" && type.prototype instanceof DataModel)
    return new (type as typeof DataModel)(value ?? {});
  const convert = [String, Number, Boolean].find((each) => each === type);
  return convert && value != null ? convert(value) : deepClone(value);
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, Menu>();

  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    const initial = config.type instanceof DataField ? config.type.getInitialValue() : null;
    this.settings.set(`${namespace}.${key}`, {
      scope: "client",
      ...config,
      default: config.default ?? initial,
      namespace,
      key,
    });
  }

  registerMenu(namespace: string, key: string, menu: Menu): void {
    this.menus.set(`${namespace}.${key}`, menu);
  }
  get sheet(): ApplicationV2 {
    return game.settingsSheet;
  }

  #config(id: string): SettingConfig {
    if (isV14() && id === "core.rollMode") deprecated("The setting core.rollMode", "core.messageMode");
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting`);
    return config;
  }

  #stored(id: string, { scope }: SettingConfig): Setting | undefined {
    const user = scope === "user" ? game.userId : null;
    return game.collections.get("Setting")?.find(({ _source }) => _source.key === id && _source.user === user) as
      Setting | undefined;
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const json = config.scope === "client" ? localStorage.getItem(id) : this.#stored(id, config)?._source.value;
    return cast(config, typeof json === "string" ? JSON.parse(json) : config.default);
  }

  async set(namespace: string, key: string, given: unknown, options: Data = {}): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const { type, scope } = config;
    const cleaned = type instanceof DataField ? type.clean(deepClone(given)) : given;
    const failure = type instanceof DataField && type.validate(cleaned);
    if (failure) throw failure;
    checkJson(cleaned, `The setting ${id}`);
    const value = JSON.stringify(cleaned ?? null);
    if (scope === "client") {
      localStorage.setItem(id, value);
      config.onChange?.(this.get(namespace, key), options);
      Hooks.callAll("clientSettingChanged", id, cleaned, options);
    } else {
      if (!game.ready) throw new Error("You may not set a world setting before the game is ready.");
      const stored = this.#stored(id, config);
      await (stored
        ? stored.update({ value }, options)
        : getDocumentClass("Setting").create({ key: id, value, user: scope === "user" ? game.userId : null }, options));
    }
    return this.get(namespace, key);
  }

  _onStored(setting: Setting, options: Data, userId: string): void {
    const config = this.settings.get(textOf(setting.key));
    if (config && this.#stored(setting.key, config) === setting)
      config.onChange?.(this.get(config.namespace, config.key), options, userId);
  }
}

/** The world clock, which Foundry keeps in the setting `core.time`. */
export class GameTime {
  worldTime: number;

  constructor() {
    const onChange = (value: unknown, options: Data, userId?: string): void => {
      const delta = Number(value) - this.worldTime;
      this.worldTime = Number(value);
      Hooks.callAll("updateWorldTime", this.worldTime, delta, options, userId);
    };
    game.settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
    this.worldTime = Number(game.settings.get("core", "time"));
  }

  get serverTime(): number {
    return Date.now();
  }
  set(time: number, options: Data = {}): Promise<unknown> {
    return game.settings.set("core", "time", time, options);
  }
  advance(seconds: number, options: Data = {}): Promise<unknown> {
    return this.set(this.worldTime + seconds, options);
  }
}
