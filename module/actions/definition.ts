import { findActor, hasRight } from "../foundry/documents";
import { RuleError } from "../rules/core/errors";
import type { Resolution } from "../rules/core/questions";
import type { Resolver, Transcript } from "../rules/core/transcript";

export type Raw = Record<string, unknown>;

interface Manner {
  gmOnly?: boolean;
  /** Never waits for the GM's word, whatever the world's setting. */
  immediate?: boolean;
  /** Posts no card unless it has something to show. */
  quiet?: boolean;
}

export interface Action<Declaration extends object, Input> extends Manner {
  id: string;
  /** Checks what a form, a macro or another client gave. Its result is plain JSON, and reads back to itself. */
  parse(raw: Raw): Declaration;
  /** The tokens or actors that the declarer must own. */
  actors(declaration: Declaration): string[];
  /** Throws if the user lacks any other right that the action needs. */
  authorize?(declaration: Declaration, user: User): void;
  /** Takes snapshots of the live documents. */
  gather(declaration: Declaration, user: User): Input;
  resolve: Resolver<Input>;
}

/** An action with its declaration read. */
export interface Declared extends Manner {
  id: string;
  declaration: object;
  authorize(user: User): void;
  start(log: Transcript, user: User): Resolution | undefined;
}

const actions = new Map<string, (raw: Raw) => Declared>();

export function requireOwner(user: User, ref: string): void {
  const actor = findActor(ref);
  if (actor && !hasRight(user, actor)) throw new RuleError("Error.NotOwner", { actor: { actor: ref } });
}

export function requireGm(user: User): void {
  if (!user.isGM) throw new RuleError("Error.GmOnly");
}

export function defineAction<Declaration extends object, Input>(
  action: Action<Declaration, Input>,
): Action<Declaration, Input> {
  actions.set(action.id, (raw) => {
    const declaration = action.parse(raw);
    const { id, gmOnly, immediate, quiet } = action;
    return {
      id,
      immediate,
      quiet,
      declaration,
      authorize(user: User): void {
        if (gmOnly) requireGm(user);
        for (const ref of action.actors(declaration)) requireOwner(user, ref);
        action.authorize?.(declaration, user);
      },
      start: (log: Transcript, user: User) => action.resolve(action.gather(declaration, user), log),
    };
  });
  return action;
}

export function readDeclaration(id: string, raw: Raw): Declared {
  const read = actions.get(id);
  if (!read) throw new RuleError("Error.UnknownAction", { action: id });
  return read(raw);
}
