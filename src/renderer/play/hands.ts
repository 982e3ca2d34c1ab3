import type { Control, HumanInput } from '../../shared/controls';
import { ROLES } from '../../shared/moves';
import { NEUTRAL, PAD, type Pad } from '../../shared/pad';

const BITS: Readonly<Partial<Record<Control, Pad>>> = { ...PAD, throw: PAD.lp | PAD.lk };
const OPPOSITE_BITS: Readonly<Partial<Record<Control, Pad>>> = {
  up: PAD.down,
  down: PAD.up,
  left: PAD.right,
  right: PAD.left,
};

/** A control going down or up. `source` tells apart the keys, buttons and sticks that mean the same control. */
export interface ControlChange {
  source: string;
  control: Control;
  down: boolean;
}

/** All that one person is holding. */
export class Hands {
  /** In the order pressed. */
  private readonly held = new Map<string, Control>();

  /** Changes that came at one instant give one input, so that a stick's jump to a diagonal has no stop on the way. */
  apply(changes: readonly ControlChange[]): HumanInput {
    let special: HumanInput['special'];
    for (const { source, control, down } of changes) {
      this.held.delete(source);
      if (!down) continue;
      this.held.set(source, control);
      special ??= ROLES.find((role) => role === control);
    }
    return special ? { pad: this.pad, special } : { pad: this.pad };
  }

  /** Of two opposite directions the later wins, and the earlier returns when the later is let go. */
  private get pad(): Pad {
    let pad = NEUTRAL;
    for (const control of this.held.values()) pad = (pad & ~(OPPOSITE_BITS[control] ?? 0)) | (BITS[control] ?? 0);
    return pad;
  }
}
