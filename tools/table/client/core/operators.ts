import { bareKey, type Data, expandObject, isPlain } from "../../shared/objects.ts";
import { isV14 } from "./state.ts";
import { deprecated } from "./strict.ts";

export class ForcedDeletion {
  readonly value = undefined;
}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

/** From the system's spelling of deletion and replacement to the table's own, which is V13's. */
export function toKeys(changes: Data): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (isV14() && key !== bareKey(key)) deprecated(`The update key "${key}"`, "_del or _replace");
    if (key.startsWith("-=") && value !== null) throw new Error(`The value of the key "${key}" must be null.`);
    if (value instanceof ForcedDeletion) result[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) {
      result[`==${key}`] = isPlain(value.value) ? expandObject(value.value) : value.value;
    } else result[key] = isPlain(value) ? toKeys(value) : value;
  }
  return result;
}

/** The way back, for changes that the system's hooks will see. */
export function toOperators(changes: Data): Data {
  if (!isV14()) return changes;
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) result[bareKey(key)] = new ForcedDeletion();
    else if (key.startsWith("==")) result[bareKey(key)] = new ForcedReplacement(value);
    else result[key] = isPlain(value) ? toOperators(value) : value;
  }
  return result;
}
