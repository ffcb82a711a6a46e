import { install, runChecks, runTool } from "./project.mjs";

/** @param {string} project */
const typeCheck = (project) => () => runTool("typescript/bin/tsc", ["-p", project]);

install();
runChecks({
  Prettier: () => runTool("prettier/bin/prettier.cjs", ["--check", "--log-level", "warn", "."]),
  Stylelint: () => runTool("stylelint/bin/stylelint.mjs", ["styles/**/*.scss"]),
  "dependency-cruiser": () => runTool("dependency-cruiser/bin/dependency-cruise.mjs", ["module", "tools"]),
  "tsc: the system": typeCheck("."),
  "tsc: the rules, without DOM or Foundry": typeCheck("module/rules"),
  "tsc: the tools": typeCheck("tools"),
  ESLint: () => runTool("eslint/bin/eslint.js", ["--max-warnings", "0", "."]),
});
