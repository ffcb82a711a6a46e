import { phrase, type Argument, type Phrase } from "./phrase";

function describeUntranslated({ key, args }: Phrase): string {
  const details = Object.entries(args ?? {}).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  return details.length ? `${key} (${details.join(", ")})` : key;
}

/** A refusal that a user should read. */
export class RuleError extends Error {
  /** Writes the message. The system replaces it with a translator once languages are loaded. */
  static describe: (reason: Phrase) => string = describeUntranslated;

  readonly reason: Phrase;

  constructor(key: string, args?: Record<string, Argument>) {
    const reason = phrase(key, args);
    super(RuleError.describe(reason));
    this.name = "RuleError";
    this.reason = reason;
  }
}
