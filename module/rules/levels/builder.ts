/** LEVEL-2 and LEVEL-14: what a new character gets for nothing, and what it must buy. */
import type { Bill } from "../core/experience";
import { abilityKind, priceOf } from "./growth";
import type { Hero } from "./hero";

export interface Chosen {
  /** The id that its item will have. */
  id: string;
  name: string;
  /** The race whose list an ability is on. A skill has none. */
  race?: string;
}

/** The dearest abilities are the free ones, so the order of choosing does not change the price. */
export function billOfLessons(hero: Hero, race: string, chosen: readonly Chosen[]): Bill {
  const priced = chosen
    .map((each) => ({
      ...each,
      price: priceOf(hero, each.race === undefined ? "skill" : abilityKind(race, each.race)),
    }))
    .sort((a, b) => b.price - a.price);
  const free = priced.filter((each) => each.race !== undefined).slice(0, hero.level);
  return priced
    .filter((each) => !free.includes(each))
    .map(({ id, name, price }) => ({ label: name, amount: 0 - price, granted: [{ item: id }] }));
}

/** The abilities of a quick NPC: an attack, a defence and a trick in turn, as many as its level. */
export function spreadOf<Ability extends { purpose: string }>(abilities: readonly Ability[], level: number): Ability[] {
  const place = (ability: Ability): number =>
    abilities.filter(({ purpose }) => purpose === ability.purpose).indexOf(ability) * 3 +
    ["attack", "defence", "dispute"].indexOf(ability.purpose);
  return [...abilities].sort((a, b) => place(a) - place(b)).slice(0, level);
}
