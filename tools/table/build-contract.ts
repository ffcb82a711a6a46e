import { build } from "vite";

/** Builds the Quench batch as `quench.mjs`, which loads `quench/assumptions.mjs` on demand. */
export async function buildContract(entry: string, outDir: string): Promise<void> {
  const output = { format: "es", entryFileNames: "quench.mjs", chunkFileNames: "quench/[name].mjs" } as const;
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: { outDir, emptyOutDir: false, minify: false, lib: { entry, formats: ["es"] }, rolldownOptions: { output } },
  });
}
