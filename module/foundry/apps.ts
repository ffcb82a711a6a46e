/** Application bases. Extending the mixin's own type overflows the compiler, so each is cast to a shape once. */
import type { AnyDocument } from "./documents";
import { fullKey, t } from "./i18n";
import { listen, SYSTEM_ID } from "./system";

const { api, apps, sheets } = foundry.applications;

export type Part = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;
export type Context = Record<string, unknown>;
export type Tab = foundry.applications.api.ApplicationV2.Tab;

export interface RenderOptions {
  parts?: string[];
  force?: boolean;
  isFirstRender?: boolean;
}

/** A `data-action` handler; Foundry calls it with the application as `this`. */
export type ClickHandler<App> = (this: App, event: PointerEvent, target: HTMLElement) => unknown;

export interface AppOptions {
  id?: string;
  tag?: string;
  classes?: string[];
  window?: { title?: string; icon?: string; resizable?: boolean; contentClasses?: string[]; controls?: object[] };
  position?: Partial<foundry.applications.api.ApplicationV2.Position>;
  form?: { submitOnChange?: boolean; closeOnSubmit?: boolean; handler?: (this: never, event: Event) => unknown };
  actions?: Record<string, ClickHandler<never>>;
}

type Core = foundry.applications.api.ApplicationV2.Any;

export declare class AppShape {
  static DEFAULT_OPTIONS: AppOptions;
  static PARTS: Record<string, Part>;
  static TABS: Record<string, foundry.applications.api.ApplicationV2.TabsConfiguration>;
  constructor(options?: AppOptions);
  readonly id: Core["id"];
  readonly element: Core["element"];
  readonly rendered: Core["rendered"];
  readonly state: Core["state"];
  tabGroups: Core["tabGroups"];
  changeTab: Core["changeTab"];
  bringToFront: Core["bringToFront"];
  setPosition: Core["setPosition"];
  addEventListener: Core["addEventListener"];
  get title(): string;
  render(options?: RenderOptions): Promise<this>;
  close(options?: { animate?: boolean }): Promise<this>;
  protected _configureRenderOptions(options: RenderOptions): void;
  protected _configureRenderParts(options: RenderOptions): Record<string, Part>;
  protected _prepareContext(options: RenderOptions): Promise<Context>;
  protected _preparePartContext(partId: string, context: Context, options: RenderOptions): Promise<Context>;
  protected _prepareTabs(group: string): Record<string, Tab>;
  protected _onFirstRender(context: Context, options: RenderOptions): Promise<void>;
  protected _onRender(context: Context, options: RenderOptions): Promise<void>;
  protected _onClose(options: object): void;
  protected _onChangeForm(config: object, event: Event): void;
}

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- subclasses choose it
export declare class SheetShape<Document extends AnyDocument> extends AppShape {
  readonly document: Document;
  get isEditable(): boolean;
  protected _processFormData(event: Event | null, form: HTMLFormElement, data: object): object;
}

export declare class ActorSheetShape extends SheetShape<Actor.Implementation> {
  readonly actor: Actor.Implementation;
  protected _toggleDisabled(disabled: boolean): void;
  protected _canDragStart(selector: string): boolean;
  protected _canDragDrop(selector: string): boolean;
  protected _onDragStart(event: DragEvent): void;
  protected _onDrop(event: DragEvent): Promise<unknown>;
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
  protected _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<unknown>;
}

export const App = api.HandlebarsApplicationMixin(api.ApplicationV2) as unknown as typeof AppShape;
export const ActorSheetBase = api.HandlebarsApplicationMixin(sheets.ActorSheetV2) as unknown as typeof ActorSheetShape;
export const ItemSheetBase = api.HandlebarsApplicationMixin(
  sheets.ItemSheetV2,
) as unknown as typeof SheetShape<Item.Implementation>;
export const EffectSheetBase = api.HandlebarsApplicationMixin(
  api.DocumentSheetV2,
) as unknown as typeof SheetShape<ActiveEffect.Implementation>;

/** Types a mixin that only overrides, so that it gives back whichever base it was given. */
export function mixin<Shape>(extend: (base: Shape) => Shape): <Base extends Shape>(base: Base) => Base {
  return extend as <Base extends Shape>(base: Base) => Base;
}

export function listenWhileOpen(app: AppShape, ...hooks: Parameters<typeof listen>): void {
  app.addEventListener("close", listen(...hooks), { once: true });
}

export function registerSheet(documentName: "ActiveEffect" | "Actor" | "Item", sheet: object, types: string[]): void {
  const config = apps.DocumentSheetConfig as unknown as { registerSheet(...args: unknown[]): void };
  config.registerSheet(foundry.documents[documentName], SYSTEM_ID, sheet, {
    types,
    makeDefault: true,
    label: fullKey("Sheet.Label"),
  });
}

export async function openSheet(document: AnyDocument | null | undefined): Promise<void> {
  await (document as { sheet?: AppShape | null } | null | undefined)?.sheet?.render({ force: true });
}

export async function openSheetAt(journal: AnyDocument, pageId: string): Promise<void> {
  await (journal as { sheet?: AppShape | null }).sheet?.render({ force: true, pageId } as RenderOptions);
}

/** Unlike `rendered`, it is true during a redraw too. */
export function isOpen({ state, element }: { state: number; element?: HTMLElement | null }): boolean {
  return state > 0 && Boolean(element);
}

/** The system's own open windows. */
export function openWindows(): AppShape[] {
  const all = [...foundry.applications.instances.values()] as unknown as AppShape[];
  return all.filter((app) => isOpen(app) && app.element.classList.contains(SYSTEM_ID));
}

/** Both texts are plain. */
export async function confirmed(title: string, question: string): Promise<boolean> {
  const answer: unknown = await api.DialogV2.confirm({
    window: { title },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    yes: { label: t("Common.Yes") },
    no: { label: t("Common.No") },
  } as never);
  return answer === true;
}

export function dragData(event: DragEvent): Record<string, unknown> {
  return foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as Record<string, unknown>;
}
