import { type Data, isList, isPlain } from "../../shared/objects.ts";
import { FormDataExtended } from "./form-data.ts";
import { type Control, type Position } from "./frame.ts";

type Handler = (event: Event, target: HTMLElement) => unknown;
export interface FormConfig {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}
export interface Options extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string | false;
    controls: Control[];
    minimizable: boolean;
    resizable: boolean;
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, Handler | { handler: Handler; buttons?: number[] } | undefined>;
  form: FormConfig;
  position: Partial<Position>;
}
export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Partial<Position>;
}
export interface TabsConfig {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

/** Options merge along the class chain, and their arrays join. */
export function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const before = target[key];
    if (isList(value)) target[key] = [...(isList(before) ? before : []), ...value];
    else target[key] = isPlain(value) ? mergeOptions(isPlain(before) ? before : {}, value) : value;
  }
  return target;
}
