import { parseArgs } from "node:util";
import { Problem } from "../table/server/problem.ts";
import { messageOf } from "../table/shared/objects.ts";
import type { Generation } from "../table/shared/protocol.ts";

export const USAGE = `Usage:
  six-realms [options]                    open the practice table
  six-realms install [FOUNDRY_DATA_DIR]   copy the system into Foundry VTT

Options:
  --port N          the port on 127.0.0.1 (default 30613; 0 picks a free one)
  --data DIR        where the world is kept (default .table-data)
  --foundry 13|14   the Foundry version to play (default 13)
  --lang en|ru      the language of a new world's adventure (default: this computer's)
  --empty           start a new world without the starter adventure
  --no-open         do not open a browser
  --help            show this text`;

export type Command =
  | { name: "help" }
  | { name: "install"; folder: string | undefined }
  | {
      name: "table";
      port: number;
      data: string;
      generation: Generation;
      language: string | undefined;
      empty: boolean;
      open: boolean;
    };

const OPTIONS = {
  port: { type: "string", default: "30613" },
  data: { type: "string", default: ".table-data" },
  foundry: { type: "string", default: "13" },
  lang: { type: "string" },
  empty: { type: "boolean", default: false },
  "no-open": { type: "boolean", default: false },
  help: { type: "boolean", short: "h", default: false },
} as const;

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new Problem(`${messageOf(error)}\n\n${USAGE}`);
  }
}

export function readCommand(args: string[]): Command {
  const { values, positionals } = parse(args);
  if (values.help) return { name: "help" };
  if (positionals[0] === "install" && positionals.length <= 2) return { name: "install", folder: positionals[1] };
  if (positionals.length) throw new Problem(`Unknown command "${positionals.join(" ")}".\n\n${USAGE}`);
  const { port, foundry, data, empty, lang } = values;
  if (lang !== undefined && lang !== "en" && lang !== "ru") throw new Problem(`--lang takes en or ru, not "${lang}".`);
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Problem(`--port takes 0 to 65535, not "${port}".`);
  if (foundry !== "13" && foundry !== "14") throw new Problem(`--foundry takes 13 or 14, not "${foundry}".`);
  if (!data.trim()) throw new Problem("--data takes the path of a folder.");
  const generation = foundry === "13" ? 13 : 14;
  return { name: "table", port: Number(port), data, generation, language: lang, empty, open: !values["no-open"] };
}
