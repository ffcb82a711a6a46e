/** Where Foundry serves the system's own files. */
export const SYSTEM_PATH = "systems/six-realms";

/** The build draws every icon whose path it finds in the sources, so pass the path whole. */
export function asset(path: string): string {
  return `${SYSTEM_PATH}/${path}`;
}
