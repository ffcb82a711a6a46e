import type { Data } from "../../shared/objects.ts";
import type { Measurement, Offset } from "../board/grid.ts";
import { game } from "../core/state.ts";
import type { TokenDocument } from "./token.ts";

export interface Position {
  x: number;
  y: number;
  elevation: number;
  width: number;
  height: number;
}
export interface Waypoint extends Position {
  cost: number;
  action?: string;
  movementId?: string;
}
interface Section {
  waypoints: Waypoint[];
  distance: number;
  cost: number;
  spaces: number;
  diagonals: number;
}

/** Types: TokenDocument.MovementOperation. The table has no walls or checkpoints, so nothing is ever pending. */
export interface Movement {
  id: string;
  chain: string[];
  method: string;
  origin: Position;
  destination: Position;
  passed: Section;
  pending: Section;
  history: Omit<Section, "waypoints"> & { recorded: Section; unrecorded: Section };
  recorded: boolean;
  constrained: boolean;
}

const nothing = (): Section => ({ waypoints: [], distance: 0, cost: 0, spaces: 0, diagonals: 0 });

export function measure(token: TokenDocument, path: Position[]): Measurement | undefined {
  const costOf = token.object?._getMovementCostFunction({ preview: false });
  const { width, height } = token;
  const cost =
    costOf &&
    ((from: Offset, to: Offset, distance: number): number =>
      costOf(from, to, distance, { width, height, action: "walk", terrain: null }));
  // As in Foundry, the offsets that a cost function sees are those of the token's top-left space.
  const half = (token.parent?.grid.size ?? 0) / 2;
  return token.parent?.grid.measurePath(
    path.map(({ x, y, elevation }) => ({ x: x + half, y: y + half, elevation })),
    { cost },
  );
}

export function describeMovement(token: TokenDocument, steps: Data[], method: string, id: string): Movement {
  const { x, y, elevation, width, height } = token;
  const origin: Position = { x, y, elevation, width, height };
  let destination = origin;
  const path = steps.map((step) => {
    const at = (key: "x" | "y" | "elevation"): number => Number(step[key] ?? destination[key]);
    return (destination = { x: at("x"), y: at("y"), elevation: at("elevation"), width, height });
  });
  const { segments = [], distance = 0, cost = 0, spaces = 0, diagonals = 0 } = measure(token, [origin, ...path]) ?? {};
  const details = {
    action: "walk",
    terrain: null,
    snapped: true,
    explicit: true,
    checkpoint: true,
    intermediate: false,
    movementId: id,
    userId: game.userId,
  };
  const waypoints = path.map((position, index) => ({ ...position, ...details, cost: segments[index]?.cost ?? 0 }));

  const past = token.movementHistory;
  const before = measure(token, past);
  const totals = {
    distance: before?.distance ?? 0,
    cost: past.reduce((sum, step) => sum + step.cost, 0),
    spaces: before?.spaces ?? 0,
    diagonals: before?.diagonals ?? 0,
  };
  return {
    id,
    chain: [],
    method,
    origin,
    destination,
    constrained: false,
    passed: { waypoints, distance, cost, spaces, diagonals },
    pending: nothing(),
    history: { ...totals, recorded: { ...totals, waypoints: past }, unrecorded: nothing() },
    recorded: token.combatant?.parent?.started ?? false,
  };
}
