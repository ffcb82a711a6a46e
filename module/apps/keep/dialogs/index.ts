import { registerDialog } from "../../common/declare";
import { SceneGroundDialog } from "../scene-ground";
import { AttackDialog } from "./attack";
import { CheckDialog } from "./check";
import { ContestDialog } from "./contest";
import { AmbushDialog, FearDialog, HarmDialog, TickDialog } from "./group";
import { BindDialog, DeedDialog, GrappleDialog, MoveDialog } from "./turn";

/** The actions `deed` and `grapple` often need no choice, so their dialogs go by other names. */
export function registerKeepDialogs(): void {
  const dialogs = {
    ambush: AmbushDialog,
    attack: AttackDialog,
    bind: BindDialog,
    check: CheckDialog,
    contest: ContestDialog,
    fear: FearDialog,
    grappleOn: GrappleDialog,
    ground: SceneGroundDialog,
    harm: HarmDialog,
    move: MoveDialog,
    otherDeed: DeedDialog,
    tick: TickDialog,
  };
  for (const [name, dialog] of Object.entries(dialogs)) registerDialog(name, dialog);
}
