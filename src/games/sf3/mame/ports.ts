import { type Pair, SIDES } from '../../../shared/game';
import { PAD, type Pad } from '../../../shared/pad';

/** The cabinet's switches, in the `:INPUTS` port. */
export const SWITCHES = { coin: 0x1000000, start: [0x10000000, 0x20000000], testMenu: 0x20000 } as const;

/** The stick and the punches have a pad's bits, shifted by a byte for the second player. */
const STICK_AND_PUNCHES = 0x7f;
const KICKS = [
  { side: 0, button: PAD.lk, port: 1, mask: 0x80000 },
  { side: 0, button: PAD.mk, port: 1, mask: 0x40000 },
  { side: 0, button: PAD.hk, port: 1, mask: 0x20000 },
  { side: 1, button: PAD.lk, port: 1, mask: 0x100000 },
  { side: 1, button: PAD.mk, port: 1, mask: 0x200000 },
  { side: 1, button: PAD.hk, port: 0, mask: 0x4000000 },
] as const;
const OPPOSITES = [PAD.left | PAD.right, PAD.up | PAD.down];

/** What is held in `:INPUTS` and `:EXTRA`. */
export function portsOf(pads: Pair<Pad>, switches: number): Pair<number> {
  const ports: [number, number] = [switches, 0];
  for (const side of SIDES) ports[0] |= (asOnAStick(pads[side]) & STICK_AND_PUNCHES) << (8 * side);
  for (const { side, button, port, mask } of KICKS) if (pads[side] & button) ports[port] |= mask;
  return ports;
}

/** A keyboard can hold opposite directions, which the game was never meant to see. */
function asOnAStick(pad: Pad): Pad {
  return OPPOSITES.reduce((held, both) => ((held & both) === both ? held & ~both : held), pad);
}
