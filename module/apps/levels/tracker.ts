import { plannerOf } from "../../actions/levels/heroes";
import type { CombatView } from "../combat/registry";
import { planView, reservesView } from "./views";

/** A foe's points and declaration are not for players to read. */
export const LEVELS_LINE: CombatView = {
  template: "levels/status-line",
  prepare({ actor }) {
    const hero = plannerOf(actor.uuid);
    const isKnown = actor.testUserPermission(game.user, "OBSERVER");
    return { isDown: !hero.hp, ...(isKnown && { reserves: reservesView(hero), plan: planView(hero) }) };
  },
  hasDeclared: (actor) => Boolean(plannerOf(actor.uuid).turn?.plan),
};
