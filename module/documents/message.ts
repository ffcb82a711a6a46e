import { answerCard, ask } from "../actions/perform";
import type { CardRequest } from "../actions/requests";
import { CardData } from "../data/card";
import { modelOf } from "../foundry/models";
import { RuleError } from "../rules/core/errors";
import type { Answer } from "../rules/core/questions";

export type Painter = (card: CardData, element: HTMLElement) => Promise<void>;

export class SixRealmsMessage extends ChatMessage {
  /** Draws a card into its message. The interface supplies it. */
  static painter: Painter | undefined;

  get card(): CardData | undefined {
    return modelOf(this, CardData);
  }

  /** Applies a card that waits, or one that was undone. An applied card stays as it is. */
  apply(): Promise<this> {
    return this.request({ kind: "apply" });
  }

  /** Throws if anything has changed since in a way that stands in the way, unless told to skip those lines. */
  undo({ skipConflicts = false }: { skipConflicts?: boolean } = {}): Promise<this> {
    return this.request({ kind: "undo", skipConflicts });
  }

  /** The GM overrules numbers on the card, by their ids, and it is worked out again from the same dice. */
  adjust(values: Record<string, unknown>): Promise<this> {
    return this.request({ kind: "adjust", values: Object.entries(values).map(([id, value]) => ({ id, value })) });
  }

  async answer(...decisions: Answer[]): Promise<this> {
    await answerCard(this.requireCard(), decisions);
    return this;
  }

  private requireCard(): CardData {
    if (!this.card) throw new RuleError("Error.NotACard");
    return this.card;
  }

  private async request(request: CardRequest): Promise<this> {
    if (!this.isOwner) throw new RuleError("Error.NotYourCard");
    await ask(this.requireCard(), request);
    return this;
  }

  override async renderHTML(options?: Parameters<ChatMessage["renderHTML"]>[0]): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    if (this.card && this.isContentVisible) await SixRealmsMessage.painter?.(this.card, element);
    return element;
  }
}
