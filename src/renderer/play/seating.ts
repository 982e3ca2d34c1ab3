import type { Side } from '../../shared/game';
import type { Device } from './watch-controls';

/** Says whose each device is. One person has them all; two have half of the keyboard each, and share out the pads. */
export class Seating {
  private readonly padSides = new Map<number, Side>();

  constructor(private readonly humans: readonly Side[]) {}

  /** A pad keeps its side until it is unplugged, so that losing one never hands the other to the opponent. */
  sideOf(device: Device, connectedPads: readonly number[]): Side {
    if (this.humans.length === 1) return this.humans[0] ?? 0;
    if (device.layout !== 'gamepad') return device.layout === 'leftKeys' ? 0 : 1;
    for (const pad of connectedPads) {
      if (!this.padSides.has(pad)) this.padSides.set(pad, this.sideForNewPad(connectedPads.length));
    }
    return this.padSides.get(device.pad) ?? 1;
  }

  unplug(pad: number): void {
    this.padSides.delete(pad);
  }

  /** A lone pad goes to the right, which leaves the other person the keys that most people know. */
  private sideForNewPad(pads: number): Side {
    return pads > 1 && ![...this.padSides.values()].includes(0) ? 0 : 1;
  }
}
