import { SYSTEM_ID } from "../../foundry/system";

/** An element of ours inside one of Foundry's own windows. It replaces the one that an earlier draw put there. */
export function inset(parent: Element, className: string, html: string): HTMLElement {
  parent.querySelector(`:scope > .${className}`)?.remove();
  const element = document.createElement("div");
  element.className = `${SYSTEM_ID} inset ${className}`;
  element.innerHTML = html;
  parent.append(element);
  return element;
}
