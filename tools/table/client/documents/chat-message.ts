import { type Data, dataOf, textOf } from "../../shared/objects.ts";
import { enrichHTML } from "../apps/text-editor.ts";
import type { Token } from "../board/token.ts";
import { h, iconButton, parse } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { language, t } from "../core/i18n.ts";
import { canvas, game, isV14 } from "../core/state.ts";
import { deprecated, report } from "../core/strict.ts";
import { ArrayField, type Schema, SchemaField } from "../data/containers.ts";
import { HTMLField, JSONField, NumberField, StringField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import type { Actor } from "./actor.ts";
import { author, flag, link, number, typed, unchecked } from "./document-fields.ts";
import { Document } from "./document.ts";
import { applyMode, readModeOption } from "./message-modes.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

interface Speaker {
  scene?: string | null;
  actor?: string | null;
  token?: string | null;
  alias?: string | undefined;
}
interface Speaking {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: TokenDocument | Token | null;
  alias?: string;
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    const id = (type: string) => link(type, { idOnly: true });
    const validate = (json: string): void => {
      if (!dataOf(JSON.parse(json)).evaluated)
        throw new Error("Roll objects added to ChatMessage documents must be evaluated");
    };
    return {
      ...super.defineSchema(),
      ...typed("ChatMessage", "base"),
      style: number(0, { choices: [0, 1, 2, 3] }),
      author: author(),
      timestamp: new NumberField({ initial: () => Date.now() }),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: id("Scene"),
        actor: id("Actor"),
        token: id("Token"),
        alias: new StringField(),
      }),
      whisper: new ArrayField(id("User")),
      blind: flag(),
      rolls: new ArrayField(new JSONField({ validate })),
      emote: flag(),
      ...unchecked("sound title"),
    };
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).flatMap((json) => {
      try {
        return [Roll.fromJSON(json)];
      } catch (error) {
        report(error);
        return [];
      }
    });
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }
  get isAuthor(): boolean {
    return this.author === game.user;
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }
  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    return (
      this.visible && (!this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind))
    );
  }

  getRollData(): unknown {
    return this.speakerActor?.getRollData() ?? {};
  }

  static applyRollMode(data: Data, mode: string): Data {
    if (isV14()) deprecated("ChatMessage.applyRollMode", "applyMode");
    return applyMode(data, mode);
  }

  static get applyMode(): typeof applyMode | undefined {
    return isV14() ? applyMode : undefined;
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm" || wanted === "players")
      return game.users.filter((user) => user.isGM === (wanted !== "players"));
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((each) => each?.toLowerCase() === wanted),
    );
  }

  static getSpeaker({ scene, actor, token, alias }: Speaking = {}): Speaker {
    const placed =
      token ??
      (actor ? (actor.token ?? (actor.getActiveTokens()[0] as Token | undefined)) : canvas.tokens.controlled[0]);
    const document = placed && "document" in placed ? placed.document : placed;
    const speaking = document?.actor ?? actor ?? game.user.character;
    return {
      scene: (document?.parent ?? scene ?? canvas.scene)?.id ?? null,
      token: document?.id ?? null,
      actor: speaking?.id ?? null,
      alias: alias ?? document?.name ?? speaking?.name ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker: Speaker): Actor | null {
    return game.scenes.get(speaker.scene)?.tokens.get(speaker.token)?.actor ?? game.actors.get(speaker.actor) ?? null;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // Immediate inline rolls are rolled once, by the author.
    if (this.content.includes("[[")) {
      this.updateSource({
        content: await enrichHTML(this.content, {
          documents: false,
          custom: false,
          secrets: true,
          rollData: this.getRollData(),
        }),
      });
    }
    const mode = readModeOption(options);
    if (mode && (this.isRoll || isV14())) this.updateSource(applyMode({ whisper: this.whisper }, mode));
    return undefined;
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const own = dataOf(this.system).renderHTML as ((options: Data) => Promise<HTMLElement>) | undefined;
    const element = own ? await own.call(this.system, options) : await this._renderFrame();
    Hooks.callAll(
      "renderChatMessageHTML",
      this,
      element,
      ...(own ? [] : [{ message: this.toObject(false), alias: this.alias }]),
    );
    return element;
  }

  private async _renderFrame(): Promise<HTMLElement> {
    const isPrivate = !this.isContentVisible;
    let content = isPrivate
      ? ""
      : await enrichHTML(this.content, {
          rollData: this.getRollData(),
          secrets: this.speakerActor?.isOwner ?? game.user.isGM,
        });
    if (this.isRoll && !parse(content).childElementCount)
      content = (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate })))).join("");
    const names = this.whisper.map((id) => game.users.get(id)?.name).join(", ");
    const flavor = isPrivate
      ? t("{name} rolled in private", { name: this.author?.name })
      : this.flavor && parse(await enrichHTML(this.flavor));
    return h(
      `li.chat-message.message.flexcol${this.whisper.length ? ".whisper" : ""}${this.blind ? ".blind" : ""}`,
      { "data-message-id": this.id },
      h(
        "header.message-header.flexrow",
        {},
        h("h4.message-sender", {}, isPrivate ? textOf(this.author?.name) : this.alias),
        h(
          "span.message-metadata",
          {},
          h(
            "time.message-timestamp",
            {},
            new Date(this.timestamp).toLocaleTimeString(language, { timeStyle: "short" }),
          ),
          game.user.isGM && iconButton("trash", t("Delete"), { class: "message-delete", click: () => this.delete() }),
        ),
        !isPrivate && names && h("span.whisper-to", {}, t("To: {names}", { names })),
        flavor && h("span.flavor-text", {}, flavor),
      ),
      h("div.message-content", {}, parse(content)),
    );
  }
}
