/** Reports what Foundry would let pass in silence or with a warning. Any console error fails a browser test. */
export function violation(message: string): void {
  console.error(new Error(`Practice table: ${message}`));
}

export function deprecated(what: string, instead: string): void {
  violation(`${what} is deprecated in this version of Foundry; use ${instead}.`);
}

export function report(error: unknown): void {
  console.error(error);
}

const PROBED = new Set(["then", "toJSON", "constructor", "length", "toHTML"]);

/** Makes an unknown member throw. A member of the other version is listed as `undefined`, so it can be tested for. */
export function guard<T extends object>(name: string, members: T): T {
  return new Proxy(members, {
    get(target, key): unknown {
      if (typeof key === "symbol" || key in target || PROBED.has(key)) return Reflect.get(target, key);
      throw new Error(`Practice table: ${name}.${key} is not provided. Check it against Foundry's types, then add it.`);
    },
  });
}

/** Foundry's overridable methods may or may not be asynchronous. */
export type Awaitable<T = void> = T | Promise<T>;
/** What an overridable method returns when `false` cancels. */
export type Verdict = Awaitable<boolean | undefined>;

/** Turns a throw into a rejection, as an asynchronous Foundry method would. */
export const later = <T>(work: () => Awaitable<T>): Promise<T> => new Promise((resolve) => resolve(work()));
