/** The GM's call for a roll from several characters. */
import { RuleError } from "../../rules/core/errors";
import type { PlannedRoll } from "../../rules/core/modifiers";
import { nameOf, phrase, type Label } from "../../rules/core/phrase";
import { poolName } from "../../rules/core/pool-notation";
import { readRecord, readText } from "../../rules/core/read";
import { resolveRequest, type Askee, type RequestInput } from "../../rules/core/request";
import { planCheck } from "../../rules/keep/check";
import { PLAIN_ROLL } from "../../rules/keep/rolls";
import { characteristicName, type Characteristic } from "../../rules/keep/traits";
import { findActor } from "../../foundry/documents";
import { defineAction } from "../definition";
import { fighterOf } from "../keep/fighters";
import { readCharacteristic, readSkill, readTn } from "../keep/read";
import { modelFor, participant, readRefs, ruleSetOf } from "../participants";
import { CombatantData } from "../../data/actor";

interface Call {
  targets: string[];
  skill: string | null;
  characteristic: Characteristic | null;
  tn: number | null;
  secretTn: boolean;
}

/** Null for a Levels character. */
type Roller = { uuid: string; plan: PlannedRoll | null };

interface RequestDeclaration extends Call {
  /** What the card calls the roll. */
  title: string;
  /** The pools are fixed when the call is made, so that a later wound cannot change a result that is already in. */
  fixed: { call: string; rollers: Roller[] };
}

function rollerOf(ref: string, call: Call): Roller {
  const { actor } = participant(ref);
  modelFor(actor, CombatantData);
  if (ruleSetOf(actor) !== "keep") return { uuid: actor.uuid, plan: null };
  if (!call.skill && !call.characteristic) throw new RuleError("Error.RollWhat");
  const plain = { raises: 0, freeRaises: 0, failedTries: 0, resisting: false, takesAction: false, footing: null };
  const plan = planCheck({ fighter: fighterOf(ref), declaration: { ...PLAIN_ROLL, ...plain, ...call } });
  return { uuid: actor.uuid, plan: { ...plan, label: phrase("Roll.By", { actor: nameOf(actor), roll: plan.label }) } };
}

function askeeOf({ uuid, plan }: Roller): Askee {
  const id = `roll:${uuid}`;
  if (plan) return { uuid, dice: poolName(plan.pool), roll: (log) => log.roll(id, plan) };
  const dice = phrase("Roll.Dice", { dice: 1, faces: 10 });
  return {
    uuid,
    dice,
    // LEVEL-5: with no opponent, an even die succeeds.
    *roll(log) {
      const label = phrase("Roll.By", { actor: nameOf({ uuid }), roll: phrase("Request.Even") });
      const { total } = yield* log.dice(id, { actor: uuid, label, faces: 10 });
      return { total, success: total % 2 === 0 };
    },
  };
}

function titleOf({ title, skill, characteristic, fixed }: RequestDeclaration): Label {
  if (title) return title;
  const holders = fixed.rollers.filter(({ plan }) => plan && findActor(plan.actor));
  const known = holders.flatMap(({ uuid }) => fighterOf(uuid).skills).find(({ slug }) => slug === skill);
  return known?.name ?? (characteristic ? characteristicName(characteristic) : phrase("Request.Title"));
}

defineAction<RequestDeclaration, RequestInput>({
  id: "request",
  gmOnly: true,
  immediate: true,
  parse(raw) {
    const call: Call = {
      targets: readRefs(raw.targets ?? raw.actor),
      skill: readSkill(raw.skill),
      characteristic: readCharacteristic(raw.characteristic),
      tn: readTn(raw.tn),
      secretTn: raw.secretTn === true,
    };
    const key = JSON.stringify(call);
    const fixed =
      readRecord(raw.fixed).call === key
        ? (raw.fixed as RequestDeclaration["fixed"])
        : { call: key, rollers: call.targets.map((ref) => rollerOf(ref, call)) };
    return { ...call, title: readText(raw.title), fixed };
  },
  actors: () => [],
  gather: (declaration) => ({
    what: titleOf(declaration),
    shownTn: declaration.secretTn ? null : declaration.tn,
    askees: declaration.fixed.rollers.filter(({ uuid }) => findActor(uuid)).map(askeeOf),
  }),
  resolve: resolveRequest,
});
