/** From the sources to the documents of each pack, in folders by language. */
import { LANGUAGES } from "../lang.ts";
import { makeActor, makeItem } from "./actors.ts";
import { makeAdventure } from "./adventures.ts";
import { type Document, stableId, STATS } from "./identity.ts";
import { makeJournal, makeTable } from "./journals.ts";
import { makeMacro } from "./macros.ts";
import { type Catalogue, type Entry, type Pack, readCatalogue, readPacks, within, word } from "./sources.ts";

const MAKERS: Record<string, ((entry: Entry, catalogue: Catalogue) => Document) | undefined> = {
  Actor: makeActor,
  Adventure: makeAdventure,
  Item: makeItem,
  JournalEntry: makeJournal,
  Macro: makeMacro,
  RollTable: makeTable,
};

export interface PackContent {
  pack: Pack;
  folders: Document[];
  documents: Document[];
}

function fillPack(pack: Pack, catalogues: Catalogue[]): PackContent {
  const make = MAKERS[pack.type];
  if (!make) throw new Error(`The build cannot yet make the ${pack.type} documents of the pack "${pack.name}".`);
  const folders = new Map<string, Document>();
  const addFolder = (name: string, parent: string | null): string => {
    const _id = stableId(parent ?? pack.name, name);
    folders.set(_id, { _id, name, type: pack.type, folder: parent, sorting: "a", _stats: STATS });
    return _id;
  };

  const documents = catalogues.flatMap((catalogue) => {
    const top = addFolder(word("language", catalogue.language), null);
    return [...catalogue.entries.values()]
      .filter((entry) => entry.pack.name === pack.name)
      .map((entry) => ({
        ...within(`${entry.file}: ${entry.slug}`, () => make(entry, catalogue)),
        folder: entry.folder ? addFolder(entry.folder, top) : top,
      }));
  });
  if (!documents.length) throw new Error(`The pack "${pack.name}" has no entries in packs/${pack.name}/.`);
  return { pack, folders: [...folders.values()], documents };
}

export function makePacks(): PackContent[] {
  const catalogues = LANGUAGES.map(readCatalogue);
  return readPacks().map((pack) => fillPack(pack, catalogues));
}
