import { ADVENTURE_CONTENT, WORLD_COLLECTIONS } from "../shared/documents.ts";
import { type Data, dataOf, deepClone, listOf, textOf } from "../shared/objects.ts";
import { LEVELS, ROLES } from "../shared/permissions.ts";
import type { World } from "./world.ts";

/** What a new world starts with. */
export interface Starter {
  pack: string;
  adventureId: string;
  /** The id of the actor that each named user owns and plays. */
  characters: Record<string, string>;
  /** The translation key of a line that says what to try. */
  hintKey: string;
}

const GAMEMASTER = { _id: "userGamemaster00", name: "Gamemaster", role: ROLES.GAMEMASTER, color: "#b3541e" };
export const USERS = [
  GAMEMASTER,
  { _id: "userAssistant000", name: "Assistant", role: ROLES.ASSISTANT, color: "#7a5cb0" },
  { _id: "userPlayerOne000", name: "Player 1", role: ROLES.PLAYER, color: "#2a7ab8" },
  { _id: "userPlayerTwo000", name: "Player 2", role: ROLES.PLAYER, color: "#3b8f4e" },
];

/** Fills a world that has no users yet, in one write. */
export async function seed(world: World, starter: Starter | undefined): Promise<void> {
  if (world.store.shelf("User").size) return;
  const pack = world.system.packs.find(({ metadata }) => metadata.name === starter?.pack);
  const adventure = deepClone(pack?.documents.find((data) => data._id === starter?.adventureId));
  if (starter && !adventure) console.warn(`The system has no adventure ${starter.adventureId}: the world is empty.`);
  const content = (type: string): Data[] => listOf(adventure?.[WORLD_COLLECTIONS[type] ?? ""]);

  const users = USERS.map((user) => {
    const actor = content("Actor").find((data) => data._id === starter?.characters[user.name]);
    if (actor) actor.ownership = { ...dataOf(actor.ownership), [user._id]: LEVELS.OWNER };
    return { ...user, character: actor?._id ?? null };
  });
  const scenes = content("Scene");
  const opening = scenes.find((scene) => scene.active) ?? scenes[0];
  for (const scene of scenes) scene.active = scene === opening;

  const entries = ["User", ...ADVENTURE_CONTENT].flatMap((shelf) =>
    (shelf === "User" ? users : content(shelf)).map((data) => ({ shelf, id: textOf(data._id), data })),
  );
  for (const { shelf, data } of entries) world.stamp(shelf, data, GAMEMASTER, true);
  await world.store.write(entries);
}
