import { bySide, type Pair, SIDES, type Side } from '../../../shared/game';
import { NEUTRAL, PAD } from '../../../shared/pad';
import type { Controls, Machine, Write } from './machine';
import { OPPONENT_SCREENS, PLAYER_FIELDS, SELECTION } from './memory';
import { Misreading } from './misreading';
import { SWITCHES } from './ports';

export interface Choice {
  /** The game's own number for the character. */
  number: number;
  superArt: 1 | 2 | 3;
  /** The game plays this side itself, and chooses its Super Art. */
  arcade: boolean;
}

/** Frames for which a button is held, and then released. */
const PRESS = 5;
/** Until then, memory holds whatever the game's test of it writes. */
const BOOT_FRAMES = 300;
const MENU_LIMIT = 1500;
const START_LIMIT = 4000;
/** The game's chance depends on the frame at which things happen, so a seed is a wait. */
const SEED_FRAMES = 61;

/** From anywhere to the first frame of a new match. */
export async function startMatch(machine: Machine, choices: Pair<Choice>, seed: number): Promise<void> {
  const players = SIDES.filter((side) => !choices[side].arcade);
  await reachSelection(machine, players);
  await machine.run(1 + (Math.abs(seed) % SEED_FRAMES));
  const chosen = (): boolean => players.every((side) => machine.memory.players[side].selection === SELECTION.done);
  const choose = (turn: number): Controls => choosing(machine, choices, turn);
  if (!(await machine.until(chosen, MENU_LIMIT, choose, PRESS)))
    throw new Misreading('the choice of characters never ended', machine);
  // The demonstration fight that a coin interrupts may leave its flag up.
  for (const fighting of [false, true]) {
    if (!(await machine.until(() => Boolean(machine.memory.fighting) === fighting, START_LIMIT, choose, PRESS)))
      throw new Misreading('the fight never started', machine);
  }
  for (const side of SIDES) {
    const { fighter, superArt } = machine.memory.players[side];
    if (fighter !== choices[side].number || (!choices[side].arcade && superArt !== choices[side].superArt - 1))
      throw new Misreading('the fight started with another character or Super Art than was chosen', machine);
  }
}

/** The first time by coins, and afterwards from a state saved there. */
async function reachSelection(machine: Machine, players: readonly Side[]): Promise<void> {
  const slot = players.reduce<number>((bits, side) => bits | (1 << side), 0);
  const selection = (side: Side): number => machine.memory.players[side].selection;
  const arrived = (): boolean =>
    SIDES.every((side) => selection(side) === (players.includes(side) ? SELECTION.character : SELECTION.absent));
  if (machine.saved.has(slot)) {
    await machine.load(slot);
    if (await machine.until(arrived, MENU_LIMIT)) return;
    throw new Misreading('a saved state did not load', machine);
  }

  const join = async (): Promise<boolean> => {
    await machine.run(BOOT_FRAMES);
    const starts = (): number =>
      players.reduce<number>(
        (held, side) => held | (selection(side) === SELECTION.absent ? SWITCHES.start[side] : 0),
        0,
      );
    const press = (turn: number): Controls => ({ switches: [SWITCHES.coin, 0, starts(), 0][turn % 4] });
    return machine.until(arrived, MENU_LIMIT, press, PRESS);
  };
  if (machine.saved.size > 0) await machine.reset();
  if (!(await join())) {
    await passThroughTestMenu(machine);
    if (!(await join())) throw new Misreading('coins and Start never led to the choice of characters', machine);
  }
  await machine.save(slot);
}

/** Other projects start the game this way, so blank settings may need it. */
async function passThroughTestMenu(machine: Machine): Promise<void> {
  const presses: Controls[] = [
    { switches: SWITCHES.testMenu },
    { pads: [PAD.up, NEUTRAL] },
    { pads: [PAD.lp, NEUTRAL] },
  ];
  for (const press of presses) {
    await machine.run(PRESS, press);
    await machine.run(30);
  }
}

/** Writes the choices rather than steering the cursor, and taps a button wherever the game waits for one. */
function choosing({ memory }: Machine, choices: Pair<Choice>, turn: number): Controls {
  const mirror = choices[0].number === choices[1].number;
  const writes = SIDES.flatMap((side) => {
    const at = (field: keyof typeof PLAYER_FIELDS): number => PLAYER_FIELDS[field][side === 0 ? 1 : 2];
    const { selection } = memory.players[side];
    const made: Write[] = [
      [at('character'), choices[side].number],
      [at('colour'), mirror ? side : 0],
    ];
    if (selection > SELECTION.character) made.push([at('superArtCursor'), choices[side].superArt - 1]);
    return made;
  });
  const pads = bySide((side) => {
    const { selection } = memory.players[side];
    const asked =
      selection === SELECTION.character || selection === SELECTION.superArt || OPPONENT_SCREENS.includes(memory.screen);
    return asked && !choices[side].arcade && turn % 2 === 1 ? PAD.lp : NEUTRAL;
  });
  return { pads, writes };
}
