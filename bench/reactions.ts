import type { RunningMatch } from '../src/main/match/running-match';
import { isAttack } from '../tests/support/moves';

/** Four moves each, as in the measurements of llm-colosseum. */
export const VARIED_REPLIES = [
  '- Move Closer\n- Fireball\n- Medium Kick\n- High Punch\n',
  '- Low Punch\n- Low Kick\n- Move Away\n- Medium Punch\n',
  '- Jump Closer\n- High Kick\n- Low Punch\n- Block\n',
  '- Move Closer\n- Move Closer\n- Low Kick\n- Sweep\n',
  '- Block\n- Medium Punch\n- Hurricane\n- Move Away\n',
];

/** Fills with the reactions of the decisions whose first move found the fighter free, with nothing left to play. */
export function freeReactions(match: RunningMatch) {
  const reactions: number[] = [];
  const arrived = new Set<number>();
  const free = new Set<number>();
  const unplayed = [new Set<number>(), new Set<number>()];
  const idleSince = [false, false];
  match.onStep(() => {
    for (const side of [0, 1]) idleSince[side] = match.state().fighters[side].busyFrames === 0;
  });
  match.subscribe((event) => {
    if (event.type === 'move') idleSince[event.side] = false;
    if (event.type !== 'decision') return;
    const { index, side, moves, played, firstInputMs } = event.decision;
    if (moves.length > 0 && !arrived.has(index)) {
      arrived.add(index);
      if (idleSince[side] && unplayed[side].size === 0) free.add(index);
    }
    unplayed[side][played < moves.length ? 'add' : 'delete'](index);
    if (firstInputMs !== null && free.delete(index)) reactions.push(firstInputMs);
  });
  return reactions;
}

/** Fills with the attacks that were started and that the game never showed, though no blow interrupted them. */
export function unseenAttacks(match: RunningMatch) {
  const unseen: string[] = [];
  const awaited = [null, null];
  match.subscribe(({ type, side, move }) => {
    if (type !== 'move') return;
    if (awaited[side]) unseen.push(awaited[side]);
    awaited[side] = isAttack(move) ? move : null;
  });
  match.onStep(() => {
    for (const [side, { attack, activity }] of match.state().fighters.entries()) {
      if (attack === awaited[side] || ['hurt', 'down', 'blocking'].includes(activity)) awaited[side] = null;
    }
  });
  return unseen;
}
