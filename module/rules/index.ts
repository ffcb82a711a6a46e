/** The rules that outside programs may rely on: `six-realms/rules` and `game.system.api.rules`. */
export { RuleError } from "./core/errors";
export { odds, type Odds } from "./core/odds";
export { rollPool, type Die, type Pool, type PoolResult } from "./core/pool";
export { formatPool, parsePool } from "./core/pool-notation";
export { hitLocation, type HitLocation } from "./keep/locations";
export { clash, ranksBought, ranksLost, type ClashSide } from "./keep/magic/arithmetic";
export { readStatBlock, type StatBlock } from "./keep/stat-block";
export { woundRank, type WoundRank } from "./keep/wounds";
