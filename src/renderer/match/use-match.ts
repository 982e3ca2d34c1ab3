import { useEffect, useState } from 'react';
import { type Pair, type Side, withSide } from '../../shared/game';
import type { MatchUpdate } from '../../shared/ipc/fight';
import type { Decision, MatchSnapshot } from '../../shared/match';
import type { Move } from '../../shared/moves';
import { ordersAfter } from '../../shared/order-log';
import { median } from '../../shared/statistics';
import { watchEvents } from './watch';

const KEPT_DECISIONS = 40;
const KEPT_MOVES = 14;
/** Words and moves need fewer repaints than the game does. */
const REDRAW_MS = 50;

export interface PlayedMove {
  move: Move;
  frame: number;
}

export interface LiveMatch extends MatchSnapshot {
  /** The latest since watching began. */
  playedMoves: Pair<readonly PlayedMove[]>;
}

/** Follows a running match, or the latest fight. Undefined until it is known, and null if there is no such match. */
export function useMatch(matchId: string | null): LiveMatch | null | undefined {
  const [shown, setShown] = useState<{ matchId: string; match: LiveMatch | null }>();

  useEffect(() => {
    if (matchId === null) return;
    let match: LiveMatch | null = null;
    let timer: number | undefined;
    const show = (): void => {
      clearTimeout(timer);
      timer = undefined;
      setShown({ matchId, match });
    };
    const hear = (update: MatchUpdate): void => {
      match = updated(match, update);
      if (['snapshot', 'status', 'speed'].includes(update.type)) show();
      else timer ??= window.setTimeout(show, REDRAW_MS);
    };
    const stop = watchEvents(matchId, hear, show);
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [matchId]);

  if (matchId === null) return null;
  return shown?.matchId === matchId ? shown.match : undefined;
}

export function reactionOf({ decisions }: MatchSnapshot, side: Side): number | null {
  return median(decisions.flatMap((decision) => (decision.side === side ? (decision.firstMoveMs ?? []) : [])));
}

function updated(match: LiveMatch | null, update: MatchUpdate): LiveMatch | null {
  if (update.type === 'snapshot') return { ...update.snapshot, playedMoves: [[], []] };
  if (!match) return null;
  switch (update.type) {
    case 'status':
      return { ...match, status: update.status };
    case 'decision':
      return { ...match, decisions: withDecision(match.decisions, update.decision) };
    case 'text': {
      const { decision, kind, text } = update;
      const grown = (old: Decision): Decision => (old.index === decision ? { ...old, [kind]: old[kind] + text } : old);
      return { ...match, decisions: match.decisions.map(grown) };
    }
    case 'move': {
      const moves = [...match.playedMoves[update.side], update].slice(-KEPT_MOVES);
      return { ...match, playedMoves: withSide(match.playedMoves, update.side, moves) };
    }
    case 'order': {
      const { side } = update.event;
      return { ...match, orders: withSide(match.orders, side, ordersAfter(match.orders[side], update.event)) };
    }
    case 'spend':
      return { ...match, spend: withSide(match.spend, update.side, update.total) };
    case 'speed':
      return { ...match, speed: update.speed };
    case 'prompt-changed':
      return { ...match, promptChanges: [...match.promptChanges, update.change] };
    default:
      return match;
  }
}

function withDecision(decisions: Decision[], decision: Decision): Decision[] {
  if (decision.index > (decisions.at(-1)?.index ?? -1)) return [...decisions, decision].slice(-KEPT_DECISIONS);
  return decisions.map((old) => (old.index === decision.index ? decision : old));
}
