interface Binding {
  key: string;
  modifiers?: string[];
}
interface Action {
  editable?: Binding[];
  uneditable?: Binding[];
  onDown?: (context: { event: KeyboardEvent; key: string }) => unknown;
}

export class KeyboardManager {
  static MODIFIER_KEYS = { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" };
  readonly downKeys = new Set<string>();

  constructor() {
    addEventListener("keydown", ({ code }) => this.downKeys.add(code), { capture: true });
    addEventListener("keyup", ({ code }) => this.downKeys.delete(code), { capture: true });
    addEventListener("blur", () => this.downKeys.clear());
  }

  /** Types: KeyboardManager#hasFocus. While it is true, no key is a shortcut. */
  get hasFocus(): boolean {
    const focused = document.activeElement;
    if (!(focused instanceof HTMLElement)) return false;
    const { keyboardFocus } = focused.dataset;
    if (keyboardFocus !== undefined) return keyboardFocus !== "false";
    return focused.isContentEditable || focused.matches("input, select, textarea, form button");
  }

  isModifierActive(modifier: string): boolean {
    const name = Object.entries(KeyboardManager.MODIFIER_KEYS).find((names) => names.includes(modifier))?.[1];
    if (!name) throw new Error(`"${modifier}" is not a modifier key.`);
    return [...this.downKeys].some((code) => code.replace("Meta", "Control").startsWith(name));
  }
}

/** Bindings keep their default keys: there is no window to change them. */
export class ClientKeybindings {
  readonly actions = new Map<string, Action>();

  register(namespace: string, name: string, action: Action): void {
    this.actions.set(`${namespace}.${name}`, action);
  }

  _handle(event: KeyboardEvent): boolean {
    const held = Object.values(KeyboardManager.MODIFIER_KEYS).filter((name) => event.getModifierState(name));
    const matches = ({ key, modifiers = [] }: Binding): boolean =>
      key === event.code && modifiers.toSorted().join().toLowerCase() === held.toSorted().join().toLowerCase();
    return [...this.actions.values()].some(
      ({ editable = [], uneditable = [], onDown }) =>
        [...editable, ...uneditable].some(matches) && onDown?.({ event, key: event.code }),
    );
  }
}
