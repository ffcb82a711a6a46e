import { build, install } from "./project.mjs";

install();
build();
// In this process, so that the command sees the same flags and receives Ctrl+C itself.
await import(new URL("../../build/cli.mjs", import.meta.url).href);
