import type { Game, GameProvider } from '../../main/match/game';
import { bySide } from '../../shared/game';
import { moveNames } from '../../shared/moves';
import { DAMAGE, healthAfter, leader, MOVE_FRAMES, ROUND_FRAMES } from './rules';
import { sumo } from './sumo';

function open(): Game {
  const inputs: number[] = [];
  const characters = bySide((side) => sumo.characters[side]);
  const health = () => healthAfter(inputs, inputs.length / 2);
  return {
    characters,
    framesPerStep: 1,
    get state() {
      const now = health();
      const over = now.includes(0) || inputs.length / 2 >= ROUND_FRAMES;
      const winner = over ? leader(now) : null;
      const unknown = { x: null, airborne: null, activity: null, attack: null };
      const fighters = bySide((side) => ({
        ...unknown,
        health: now[side],
        meter: 0,
        facing: side === 0 ? 1 : -1,
        stunned: false,
        roundsWon: Number(winner === side),
        busyFrames: 0,
      }));
      return { phase: over ? 'over' : 'fight', round: 1, timer: 10, fighters, fireballs: null, winner };
    },
    possibleMoves: (side) => moveNames(characters[side].moves),
    startMove: (_side, move) => [DAMAGE[move], ...new Array(MOVE_FRAMES - 1).fill(0)],
    moveFrames: () => MOVE_FRAMES,
    step: (pads) => void inputs.push(...pads),
    frame: () => ({ game: 'sumo', state: health() }),
    appearance: (side) => `the wrestler from the ${characters[side].id}`,
    close: async () => ({ game: 'sumo', inputs: Uint8Array.from(inputs) }),
  };
}

export default (): GameProvider => ({
  id: null,
  rulesVersion: 'sumo-1',
  bots: { version: 1, create: () => ({ poll: () => 0, endRound() {} }) },
  capacity: () => Number.POSITIVE_INFINITY,
  open: async () => open(),
});
