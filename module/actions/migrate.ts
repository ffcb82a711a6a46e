import {
  FORMAT,
  FORMAT_SETTING,
  MIGRATIONS,
  requireKnownFormat,
  storedFormat,
  type MigratedName,
  type Migration,
} from "../data/format";
import { sourceOf, write, type AnyDocument } from "../foundry/documents";
import { t } from "../foundry/i18n";
import { messageOf, notify, showProgress } from "../foundry/notify";
import { whileUnlocked, worldPacks } from "../foundry/packs";
import { writeSetting } from "../foundry/settings";
import { RuleError } from "../rules/core/errors";
import { requireApplier, Superseded } from "./applier";
import { requireGm } from "./definition";

/** The document and all of ours that it holds. An unlinked token's actor is one of them. */
function* within(document: AnyDocument): Generator<[MigratedName, AnyDocument]> {
  if (document instanceof Scene) {
    for (const { actor, actorLink } of document.tokens) if (actor && !actorLink) yield* within(actor);
  } else if (document instanceof Actor) {
    yield ["Actor", document];
    for (const owned of [...document.items, ...document.effects]) yield* within(owned);
  } else if (document instanceof Item) {
    yield ["Item", document];
    for (const effect of document.effects) yield ["ActiveEffect", effect];
  } else if (document instanceof ActiveEffect) yield ["ActiveEffect", document];
  else if (document instanceof ChatMessage) yield ["ChatMessage", document];
}

class Pass {
  changed = 0;
  readonly failures: string[] = [];
  readonly #migrations: readonly Migration[];
  #progress: ((share: number) => void) | undefined;

  constructor(migrations: readonly Migration[]) {
    this.#migrations = migrations;
  }

  /** @param share How far along the whole world this batch ends. */
  async over(documents: Iterable<AnyDocument>, share: number): Promise<void> {
    for (const root of documents) for (const [name, document] of within(root)) await this.#migrate(name, document);
    this.#progress?.(share);
  }

  async #migrate(name: MigratedName, document: AnyDocument): Promise<void> {
    try {
      for (const migration of this.#migrations) {
        const update = migration[name]?.(sourceOf(document));
        if (!update) continue;
        requireApplier();
        this.#progress ??= showProgress(t("Format.Migrating"));
        if (await write(document, update, { diff: false })) this.changed++;
      }
    } catch (error) {
      if (error instanceof Superseded) throw error;
      this.failures.push(`${document.name ?? document.uuid}: ${messageOf(error)}`);
    }
  }
}

/** Takes every document of the world and of its own compendiums through the steps. Resolves to how many writes it made. */
export async function migrateDocuments(migrations: readonly Migration[] = MIGRATIONS): Promise<number> {
  requireGm(game.user);
  requireKnownFormat();
  const pass = new Pass(migrations);
  const packs = worldPacks(["Actor", "Item", "Scene"]);
  // Actors before scenes, so that a token stores only what is its own.
  const collections: Iterable<AnyDocument>[] = [game.actors, game.items, game.scenes, game.messages];
  const batches = collections.length + packs.length;
  for (const [index, collection] of collections.entries()) await pass.over(collection, (index + 1) / batches);
  for (const [index, pack] of packs.entries()) {
    await whileUnlocked(pack, (documents) => pass.over(documents, (collections.length + index + 1) / batches));
  }
  if (pass.failures.length) throw new RuleError("Format.Failed", { failures: pass.failures.slice(0, 5) });
  return pass.changed;
}

/** The format is recorded last, so a migration that fails or is cut off is taken up again. */
export async function migrateWorld(): Promise<void> {
  const from = storedFormat();
  if (from >= FORMAT) return;
  const changed = await migrateDocuments(MIGRATIONS.filter(({ to }) => to > from));
  await writeSetting(FORMAT_SETTING, FORMAT);
  if (changed) notify("info", t("Format.Migrated", { count: changed }));
}
