import { createBot } from '../../src/games/bots/bot';
import { createDojo } from '../../src/games/dojo/dojo-game';
import type { DojoSetup } from '../../src/games/dojo/world';
import type { Game } from '../../src/main/match/game';
import { MoveRunner } from '../../src/main/match/move-runner';
import type { Player, Seat } from '../../src/main/match/player';
import type { LadderBot } from '../../src/shared/fighter';
import { bySide, type Pair, type Side } from '../../src/shared/game';
import { DEFAULT_MATCH_OPTIONS } from '../../src/shared/match';
import type { Move } from '../../src/shared/moves';
import { NEUTRAL } from '../../src/shared/pad';

export type Contender = (seat: Seat, seed: number) => Player;

export const SUPER_ARTS = [1, 2, 3] as const;

const dojo = createDojo();

export function openDojo(setup: Partial<DojoSetup> = {}): Promise<Game> {
  const signal = new AbortController().signal;
  return dojo.open({ ...DEFAULT_MATCH_OPTIONS, seed: 1, ...setup, matchId: 'test', signal, onProgress() {} });
}

export function bot(name: LadderBot): Contender {
  return (seat, seed) => createBot(name, seat, seed);
}

/** Plays the moves in turn for ever, `gap` frames apart, and skips those that the meter does not allow. */
export function loop(moves: readonly Move[], gap = 0): Contender {
  return (seat) => {
    const runner = new MoveRunner(seat);
    let played = 0;
    let waited = 0;
    return {
      poll() {
        if (runner.ready && waited++ >= gap) {
          waited = 0;
          const move = moves[played++ % moves.length]!;
          if (seat.game.possibleMoves(seat.side).includes(move)) runner.start(move);
        }
        return runner.nextPad();
      },
      endRound: () => runner.cancel(),
    };
  };
}

interface Watcher {
  onMove?(side: Side, move: Move): void;
  onStep?(game: Game): void;
}

/** Plays a dojo match to its end, with no clock. */
export function playOut(game: Game, contenders: Pair<Contender>, seed: number, watcher: Watcher = {}) {
  const players = bySide((side) =>
    contenders[side]({ side, game, onMove: (move) => watcher.onMove?.(side, move) }, seed),
  );
  let frames = 0;
  while (game.state.phase !== 'over') {
    const fighting = game.state.phase === 'fight';
    game.step(fighting ? [players[0].poll(), players[1].poll()] : [NEUTRAL, NEUTRAL]);
    if (fighting && game.state.phase !== 'fight') for (const player of players) player.endRound();
    watcher.onStep?.(game);
    frames++;
  }
  return { winner: game.state.winner, frames };
}

/** The share of best-of-three matches that the first contender wins, with the seats swapped each time. */
export async function winRate(first: Contender, second: Contender, matches: number, firstSeed = 0): Promise<number> {
  let wins = 0;
  for (let seed = firstSeed; seed < firstSeed + matches; seed++) {
    const seat = seed % 2;
    const game = await openDojo({ seed, superArt: SUPER_ARTS[seed % SUPER_ARTS.length] });
    if (playOut(game, seat === 0 ? [first, second] : [second, first], seed).winner === seat) wins++;
  }
  return wins / matches;
}
