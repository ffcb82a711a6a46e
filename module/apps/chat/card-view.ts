/** A card as one user may see it. It is drawn from what is stored, and never replayed. */
import { isKeyTaken } from "../../actions/perform";
import { mayAnswer } from "../../actions/runner";
import type { CardData } from "../../data/card";
import { formatNumber, say, t, type NameLookup } from "../../foundry/i18n";
import { isIndivisible } from "../../rules/core/changes";
import { actorsIn, signed } from "../../rules/core/phrase";
import type { Decision } from "../../rules/core/questions";
import type { Step } from "../../rules/core/steps";
import { ruleOf } from "../common/rule-links";
import { stepView, type StepView } from "./step-view";

export interface Sight {
  nameOf: NameLookup;
  /** Whether a step or a line tells of a hidden bystander, or is for the GM alone. */
  conceals(shown: object & { gmOnly?: boolean }): boolean;
}

/** @param asGm False for what any player may see. */
export function sightOf(card: CardData, asGm: boolean): Sight {
  const cast = new Map(card.cast.map((member) => [member.uuid, member]));
  const isHidden = (uuid: string): boolean => !asGm && cast.get(uuid)?.hidden === true;
  return {
    nameOf: (uuid) => (isHidden(uuid) ? undefined : cast.get(uuid)?.name) ?? t("Card.Someone"),
    conceals: (shown) =>
      (shown.gmOnly === true && !asGm) || [...actorsIn(shown)].some((uuid) => isHidden(uuid) && uuid !== card.actor),
  };
}

export function offerKey(card: CardData, index: number): string {
  return `${card.parent.id ?? ""}:${index}`;
}

function questionView(question: Decision, { nameOf }: Sight): object {
  const isOwn = mayAnswer(game.user, question);
  const base = {
    id: question.id,
    prompt: say(question.prompt, nameOf),
    isOwn,
    whose: question.actor ? nameOf(question.actor) : t("Card.Gm"),
  };
  if (question.kind === "keep") return { ...base, dice: question.dice, count: question.count, confirm: t("Card.Keep") };
  const fields = question.fields.map(({ name, label, options }) => ({
    name,
    label: say(label, nameOf),
    options: options.map((option) => ({ value: option.value, label: say(option.label, nameOf) })),
  }));
  return { ...base, fields, confirm: question.confirm ? say(question.confirm, nameOf) : t("Card.Answer") };
}

/** The rolls of a request that this user can make. */
export function awaitedRolls({ action, pending }: CardData): Decision[] {
  return action === "request" ? pending.filter((question) => mayAnswer(game.user, question)) : [];
}

function controlsView(card: CardData): object {
  const { state, receipts, problems } = card;
  const isOwn = card.parent.isOwner;
  const isOpen = state === "submitted" || state === "proposed" || state === "asking";
  return {
    mayUndo: isOwn && state === "applied" && receipts.some(({ done }) => !done.permanent),
    mayUndoRest: isOwn && state === "applied" && problems.length > 0 && !isIndivisible(receipts),
    mayRollRest: awaitedRolls(card).length > 1,
    mayWithdraw: isOwn && isOpen,
    mayApply: game.user.isGM && (state === "submitted" || state === "proposed" || card.isCutOff),
    mayRedo: isOwn && !card.stands,
  };
}

const staysInSight = (step: Step): boolean => step.kind === "bar" || step.prominent === true;

export function cardView(card: CardData): object {
  const sight = sightOf(card, game.user.isGM);
  const { nameOf } = sight;
  const seen = <Shown extends object>(all: Shown[]): Shown[] => all.filter((shown) => !sight.conceals(shown));
  const portrait = (uuid: string): object[] =>
    card.cast.filter((member) => member.uuid === uuid && (!member.hidden || game.user.isGM));
  const steps = seen(card.steps);
  const view = (step: Step): StepView => stepView(step, nameOf);
  const folded = steps.filter((step) => !staysInSight(step)).map(view);
  const isSettled = card.state === "applied";
  const isSilent = isSettled && !card.receipts.some(({ done }) => done.label);
  return {
    state: card.state,
    stateLabel: isSilent
      ? ""
      : t(card.state === "submitted" && game.users.activeGM ? "Card.State.applying" : `Card.State.${card.state}`),
    tone: card.tone,
    rule: ruleOf(card.action),
    title: say(card.title, nameOf),
    actors: portrait(card.actor),
    targets: card.targets.flatMap(portrait),
    headline: seen(card.headline).map((clause) => say(clause, nameOf)),
    prominent: steps.filter(staysInSight).map(view),
    folded,
    digest: folded
      .flatMap(({ digest }) => digest ?? [])
      .slice(0, 3)
      .join(" · "),
    warnings: seen(card.warnings).map(({ rule, text }) => ({ rule, text: say(text, nameOf) })),
    questions: seen(card.pending).map((question) => questionView(question, sight)),
    lines: seen(card.lines).map(({ label, amount }) => ({
      label: say(label, nameOf),
      amount: amount === undefined ? "" : signed(amount),
    })),
    problems: seen(card.problems).map((problem) => say(problem, nameOf)),
    offers: card.offers.flatMap((offer, index) =>
      isSettled && mayAnswer(game.user, offer)
        ? [{ index, label: say(offer.label, nameOf), isTaken: isKeyTaken(offerKey(card, index)) }]
        : [],
    ),
    adjustables:
      game.user.isGM && card.stands
        ? card.adjustables.map(({ id, label, value, isSwitch }) => ({
            id,
            isSwitch,
            label: say(label, nameOf),
            value: formatNumber(value),
          }))
        : [],
    ...controlsView(card),
  };
}
