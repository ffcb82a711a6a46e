/** What each rule set adds to the tracker and the declaration board. */
import type { Participant } from "../../actions/participants";
import type { RuleSet } from "../../data/actor";
import type { Context } from "../../foundry/apps";
import type { Round } from "../../rules/core/round";

/** A combatant's state in a line. Its buttons with `data-declare` work by themselves. */
export interface CombatView {
  template: string;
  prepare(member: Participant, round: Round | null): Context;
  /** A click on any other button of the line. */
  press?(actor: Actor.Implementation, button: HTMLElement, event: MouseEvent): unknown;
  /** Whether it has declared in the rule set's own way, though it wrote nothing on the board. */
  hasDeclared?(actor: Actor.Implementation, round: Round): boolean;
}

/** A button above the tracker, labelled by `Tool.<id>`. */
export interface Tool {
  id: string;
  /** A Font Awesome class. */
  icon: string;
  /** Null for one that serves both. */
  ruleSet: RuleSet | null;
  gmOnly: boolean;
  open(): unknown;
}

export const COMBAT_VIEWS = new Map<RuleSet | null, CombatView>();
export const TOOLS: Tool[] = [];
