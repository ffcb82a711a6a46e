/** Tours, adventures and unsaved actors, with the shapes that the system relies on. */
import type { AnyDocument } from "./documents";
import { SYSTEM_ID } from "./system";

export declare class TourShape {
  constructor(config: Omit<foundry.nue.Tour.Config, "id" | "namespace">);
  get currentStep(): foundry.nue.Tour.Step | null;
  get canStart(): boolean;
  start(): Promise<void>;
  protected _getTargetElement(selector: string): Element | null;
  protected _preStep(): Promise<void>;
  protected _postStep(): Promise<void>;
}

export const TourBase = foundry.nue.Tour as unknown as typeof TourShape;

export function registerTour(id: string, tour: TourShape): void {
  game.tours.register(SYSTEM_ID, id, tour as never);
}

export async function importAdventure(adventure: AnyDocument): Promise<void> {
  await (adventure as Adventure).import({ dialog: false });
}

/** An actor that is in no world, so that its model can work out what it would be. */
export function unsavedActor(data: object): Actor.Implementation {
  return new (CONFIG.Actor.documentClass as unknown as new (data: object) => Actor.Implementation)(data);
}
