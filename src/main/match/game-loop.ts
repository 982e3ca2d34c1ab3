import { FRAMES_PER_SECOND, type Pair } from '../../shared/game';
import type { MatchEvent, MatchStatus } from '../../shared/match';
import { NEUTRAL, type Pad } from '../../shared/pad';
import type { Game } from './game';
import type { Gate } from './gate';
import type { MatchStats } from './match-stats';
import type { Pacer } from './pacer';
import type { Player } from './player';
import { MatchVoided } from './void';

const LONGEST_MATCH_HOURS = 2;
const LONGEST_MATCH_FRAMES = LONGEST_MATCH_HOURS * 3600 * FRAMES_PER_SECOND;
const HANDS_OFF: Pair<Pad> = [NEUTRAL, NEUTRAL];

export interface GameLoopParts {
  game: Game;
  players: Pair<Player>;
  gate: Gate<MatchStatus>;
  pacer: Pacer;
  matchStats: MatchStats;
  signal: AbortSignal;
  emit(event: MatchEvent): void;
  /** Counts the frames of a step, and gives the total so far. */
  onStep(frames: number): number;
}

/** Plays the game to its end. Throws when the match is voided or the engine fails. */
export async function playGame({
  game,
  players,
  gate,
  pacer,
  matchStats,
  signal,
  emit,
  onStep,
}: GameLoopParts): Promise<void> {
  const [first, second] = players;
  const waitAtGate = async (): Promise<void> => {
    await gate.opened(signal);
    pacer.restart();
  };
  // A stop during a knockout may have come after the result, so the animation is played out at once to see.
  const heedAbort = (): void => {
    if (!signal.aborted) return;
    const roundDecided = ['outro', 'over'].includes(game.state.phase);
    if (!roundDecided || signal.reason.voidCause !== 'stopped') throw signal.reason;
  };
  let round: number | null = null;
  pacer.restart();

  while (game.state.phase !== 'over') {
    if (gate.held) await waitAtGate();
    heedAbort();

    let pads = HANDS_OFF;
    if (game.state.phase === 'fight') {
      if (round === null) {
        round = game.state.round;
        matchStats.startRound();
        emit({ type: 'round-started', round });
      }
      first.think?.();
      second.think?.();
      if (gate.held) await waitAtGate();
      signal.throwIfAborted();
      pads = [first.poll(), second.poll()];
      matchStats.countFightFrames(game.state, game.framesPerStep);
    }

    const stepping = game.step(pads);
    if (stepping) await stepping;
    const frames = onStep(game.framesPerStep);
    const { state } = game;
    const roundEnded = state.phase !== 'fight' || state.round !== round;
    if (round !== null && roundEnded) matchStats.endRound(state);
    matchStats.countHealth(state, frames);

    if (round !== null && roundEnded) {
      first.endRound();
      second.endRound();
      emit({ type: 'round-ended', round, roundsWon: [state.fighters[0].roundsWon, state.fighters[1].roundsWon] });
      round = null;
      // An engine may take seconds over the step between rounds.
      pacer.restart();
    }
    if (frames >= LONGEST_MATCH_FRAMES)
      throw new MatchVoided('stopped', `A match ends after ${LONGEST_MATCH_HOURS} hours of play.`);

    const waiting = !signal.aborted && pacer.wait(game.framesPerStep, round !== null);
    if (!waiting) continue;
    await waiting;
    if (pacer.failure) {
      const remedy = 'Close other programs, run fewer matches at once, or use the paused clock.';
      throw new MatchVoided('slow-machine', `${pacer.failure}, so this machine did not hold the live clock. ${remedy}`);
    }
  }
}
