import { build, install } from "./project.mjs";

install();
build(process.argv.slice(2));
