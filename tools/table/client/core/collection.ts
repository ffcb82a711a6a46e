/** A Map that iterates over its values. It wraps one, since a subclass could not change the iterator's type. */
export class Collection<T> {
  readonly #entries: Map<string, T>;

  constructor(entries: Iterable<readonly [string, T]> = []) {
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }
  get contents(): T[] {
    return [...this.#entries.values()];
  }
  [Symbol.iterator](): Iterator<T> {
    return this.#entries.values();
  }
  keys(): Iterable<string> {
    return this.#entries.keys();
  }
  values(): Iterable<T> {
    return this.#entries.values();
  }
  entries(): Iterable<[string, T]> {
    return this.#entries.entries();
  }
  has(key: string): boolean {
    return this.#entries.has(key);
  }
  delete(key: string): boolean {
    return this.#entries.delete(key);
  }
  clear(): void {
    this.#entries.clear();
  }

  set(key: string, value: T): this {
    this.#entries.set(key, value);
    return this;
  }

  get(key: string | null | undefined, { strict = false } = {}): T | undefined {
    const value = this.#entries.get(key ?? "");
    if (strict && value === undefined) throw new Error(`The key ${String(key)} does not exist in the collection.`);
    return value;
  }

  getName(name: string): T | undefined {
    return this.find((value) => (value as { name?: string }).name === name);
  }
  find(test: (value: T, index: number) => unknown): T | undefined {
    return this.contents.find(test);
  }
  filter(test: (value: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }
  some(test: (value: T, index: number) => unknown): boolean {
    return this.contents.some(test);
  }
  map<U>(map: (value: T, index: number) => U): U[] {
    return this.contents.map(map);
  }
  reduce<U>(step: (sum: U, value: T) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }
  forEach(visit: (value: T) => void): void {
    for (const value of this) visit(value);
  }
  toJSON(): T[] {
    return this.contents;
  }
}
