import { type Data, textOf } from "../../shared/objects.ts";
import { all } from "../core/dom.ts";

type Field = HTMLInputElement;

function cast(value: string, type: string | undefined): unknown {
  if (type === "Number") return value.trim() === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

function read(field: Field): unknown {
  const { dtype } = field.dataset;
  if (field instanceof HTMLSelectElement && field.multiple)
    return [...field.selectedOptions].map(({ value }) => cast(value, dtype));
  if (field.type === "checkbox") {
    if (!field.hasAttribute("value") || dtype === "Boolean") return field.checked;
    return field.checked ? cast(field.value, dtype) : null;
  }
  return cast(field.value, dtype ?? (["number", "range"].includes(field.type) ? "Number" : undefined));
}

/** Every enabled, named control is submitted. Repeated names become arrays, and empty numbers `null`. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false } = {}) {
    super();
    const fields = ([...form.elements] as Field[]).filter(
      (field) => field.name && !field.matches(disabled ? "button, fieldset" : "button, fieldset, :disabled"),
    );
    for (const name of new Set(fields.map((field) => field.name))) {
      const group = fields.filter((field) => field.name === name);
      const isRadio = group.every((field) => field.type === "radio");
      const values = (isRadio ? group.filter((field) => field.checked) : group).map(read);
      this.#take(name, values.length > 1 ? values : (values[0] ?? null));
    }
    for (const image of all(form, "img[data-edit]")) this.#take(image.dataset.edit ?? "", image.getAttribute("src"));
  }

  #take(name: string, value: unknown): void {
    this.object[name] = value;
    this.set(name, textOf(value));
  }
}
