/** Plain-data helpers for the server and the page; the page offers most of them as `foundry.utils`. */
export type Data = Record<string, unknown>;

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const isObject = (value: unknown): value is Data => typeof value === "object" && value !== null;
export const isList = (value: unknown): value is unknown[] => Array.isArray(value);
export const dataOf = (value: unknown): Data => (isObject(value) ? value : {});
export const listOf = (value: unknown): Data[] => (isList(value) ? value.filter(isObject) : []);
export const textOf = (value: unknown): string =>
  typeof value === "string" ? value : typeof value === "number" || typeof value === "boolean" ? String(value) : "";
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
export const remove = (object: object, key: string): boolean => Reflect.deleteProperty(object, key);
export const mapValues = <T, U>(object: Record<string, T>, map: (value: T, key: string) => U): Record<string, U> =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));

export const ID_PATTERN = /^[a-zA-Z0-9]{16}$/;
const ID_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

export const randomID = (length = 16): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ID_LETTERS[n % ID_LETTERS.length]).join("");

/** Sets, Maps and class instances are passed by reference, as the types of `deepClone` warn. */
export function deepClone<T>(value: T): T {
  if (isList(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = deepClone(value[key]);
  return copy as T;
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path || !isObject(object)) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce<unknown>((at, key) => (isObject(at) ? at[key] : undefined), object);
}

export const hasProperty = (object: unknown, path: string): boolean => getProperty(object, path) !== undefined;

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() ?? "";
  const target = keys.reduce((at, key) => (isObject(at[key]) ? at[key] : (at[key] = {})), object);
  const changed = !(last in target) || target[last] !== value;
  target[last] = value;
  return changed;
}

export function expandObject(object: Data): Data {
  const expand = (value: unknown): unknown =>
    isList(value) ? value.map(expand) : isPlain(value) ? expandObject(value) : value;
  const result: Data = {};
  for (const [path, value] of Object.entries(object)) setProperty(result, path, expand(value));
  return result;
}

export function flattenObject(object: Data): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) result[key] = value;
    else for (const [inner, leaf] of Object.entries(flattenObject(value))) result[`${key}.${inner}`] = leaf;
  }
  return result;
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return value == null || ((isList(value) || isPlain(value)) && Object.keys(value).length === 0);
}

export function equals(a: unknown, b: unknown): boolean {
  if (isList(a) && isList(b)) return a.length === b.length && a.every((entry, index) => equals(entry, b[index]));
  if (!isPlain(a) || !isPlain(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equals(a[key], b[key]));
}

export function diffObject(original: Data, other: Data, { inner = false } = {}): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const before = original[key];
    if (inner && !(key in original)) continue;
    if (isPlain(before) && isPlain(value)) {
      const nested = diffObject(before, value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (!equals(before, value)) diff[key] = value;
  }
  return diff;
}

/** Merges a difference into `target`. Differences travel in V13's spelling: `-=key` deletes and `==key` replaces. */
export function applyDiff(target: Data, diff: Data): Data {
  for (const [spelled, value] of Object.entries(diff)) {
    const key = bareKey(spelled);
    if (value === undefined || UNSAFE_KEYS.has(key)) continue;
    if (spelled.startsWith("-=")) remove(target, key);
    else if (!isPlain(value)) target[key] = deepClone(value);
    else target[key] = applyDiff(key === spelled && isPlain(target[key]) ? target[key] : {}, value);
  }
  return target;
}

export const bareKey = (key: string): string => (key.startsWith("-=") || key.startsWith("==") ? key.slice(2) : key);

export const escapeHTML = (text: unknown): string =>
  String(text).replace(
    /[&<>"']/g,
    (letter) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" })[letter] ?? "&#x27;",
  );

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}
