import { compileAsync } from "sass";
import { copy, fromRoot, write } from "./files.ts";
import { writeIconsNamedIn } from "./icons.ts";

export async function compileStyles(): Promise<string> {
  // Compressed output would otherwise start with a byte-order mark, which breaks a sheet wrapped in a layer.
  return (await compileAsync(fromRoot("styles/main.scss"), { style: "compressed", charset: false })).css;
}

export async function buildStyles(): Promise<void> {
  const css = await compileStyles();
  write("dist/system.css", css);
  for (const [font] of css.matchAll(/(?<=fonts\/)[\w-]+\.woff2/g)) {
    copy(`node_modules/@fontsource/pt-serif/files/${font}`, `dist/fonts/${font}`);
  }
  // Sass may have put an icon's path together from parts.
  writeIconsNamedIn(css, "styles/main.scss");
}
