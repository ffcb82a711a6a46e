/** Installs what the checks need, so that they can then run side by side. */
import { ensureBrowser } from "./browser.mjs";
import { install } from "./project.mjs";

install();
ensureBrowser();
