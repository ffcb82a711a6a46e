import { all } from "../core/dom.ts";

interface Config {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector: unknown) => boolean>>;
  callbacks?: Record<string, ((event: DragEvent) => unknown) | undefined>;
}

/** It sets handler properties, so binding again after a render doubles nothing. */
export class DragDrop {
  static get implementation(): typeof DragDrop {
    return DragDrop;
  }
  constructor(readonly config: Config = {}) {}

  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.config;
    const call = (event: DragEvent): void => void callbacks[event.type]?.(event);
    const mayDrag = permissions.dragstart?.(dragSelector) ?? true;
    for (const source of dragSelector ? all(root, dragSelector) : []) {
      source.draggable = mayDrag;
      source.ondragend = call;
      source.ondragstart = (event) => {
        if (mayDrag) call(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const accept = (event: DragEvent): void => {
      event.preventDefault();
      call(event);
    };
    const mayDrop = permissions.drop?.(dropSelector) ?? true;
    for (const zone of !dropSelector || root.matches(dropSelector) ? [root] : all(root, dropSelector)) {
      zone.ondragover = zone.ondrop = mayDrop ? accept : null;
      zone.ondragenter = zone.ondragleave = mayDrop ? call : null;
    }
    return this;
  }
}
