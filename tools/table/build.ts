import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { compile } from "sass";
import { build } from "vite";

const here = dirname(fileURLToPath(import.meta.url));
const { resolve } = createRequire(import.meta.url);

/** Builds the table's page: its script, its styles and Font Awesome. */
export async function buildTable(outDir: string): Promise<void> {
  await rm(outDir, { recursive: true, force: true });
  await mkdir(outDir, { recursive: true });
  await cp(join(here, "public"), outDir, { recursive: true });
  await build({
    configFile: false,
    root: here,
    publicDir: false,
    logLevel: "warn",
    resolve: { alias: { handlebars: resolve("handlebars/dist/cjs/handlebars.js") } },
    build: {
      outDir,
      emptyOutDir: false,
      minify: false,
      lib: { entry: join(here, "client/main.ts"), formats: ["es"], fileName: () => "table.mjs" },
      // Foundry derives hook names and serialised dice from class names.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  const icons = dirname(resolve("@fortawesome/fontawesome-free/package.json"));
  await cp(join(icons, "webfonts"), join(outDir, "webfonts"), { recursive: true });
  await cp(join(icons, "LICENSE.txt"), join(outDir, "webfonts/LICENSE.txt"));
  const iconStyles = await readFile(join(icons, "css/all.min.css"), "utf8");
  const { css } = compile(join(here, "styles/table.scss"), { charset: false });
  await writeFile(join(outDir, "table.css"), `${css}\n@layer variables {${iconStyles}}`);
}
