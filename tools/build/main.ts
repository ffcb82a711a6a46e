/** `npm run build -- [step…]`: the system goes to dist/, the practice table and the command to build/. */
import { fromRoot, messageOf, remove } from "./files.ts";

// Each step loads its own tools, so that one step alone starts quickly.
const STEPS: Record<string, () => Promise<unknown>> = {
  system: async () => (await import("./bundles.ts")).buildSystem(),
  styles: async () => (await import("./styles.ts")).buildStyles(),
  templates: async () => (await import("./static.ts")).buildTemplates(),
  manifest: async () => (await import("./static.ts")).buildManifest(),
  credits: async () => (await import("./static.ts")).buildCredits(),
  lang: async () => (await import("./lang.ts")).buildLang(),
  icons: async () => (await import("./icons.ts")).buildIcons(),
  packs: async () => (await import("./packs/compile.ts")).buildPacks(),
  rules: async () => (await import("./bundles.ts")).buildRules(),
  types: async () => (await import("./declarations.ts")).buildDeclarations(),
  table: async () => (await import("../table/build.ts")).buildTable(fromRoot("build/table")),
  contract: async () =>
    (await import("../table/build-contract.ts")).buildContract(fromRoot("test/contract/quench.ts"), fromRoot("dist")),
  cli: async () => (await import("./bundles.ts")).buildCommand(),
};

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !Object.hasOwn(STEPS, name));
if (unknown.length) {
  console.error(`No such build step: ${unknown.join(", ")}. The steps are ${Object.keys(STEPS).join(", ")}.`);
  process.exit(1);
}
if (!asked.length) ["dist", "build"].forEach(remove);

const built: string[] = [];
for (const [name, step] of Object.entries(STEPS)) {
  if (asked.length && !asked.includes(name)) continue;
  const started = performance.now();
  try {
    await step();
    built.push(`${name} ${((performance.now() - started) / 1000).toFixed(1)} s`);
  } catch (error) {
    console.error(`The build step "${name}" failed: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
// Not to standard output, which belongs to `npm pack` when it runs this.
if (built.length) console.error(`Built: ${built.join(", ")}`);
