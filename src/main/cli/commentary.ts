import { describeStop } from '../../shared/display/reply-stops';
import { formatMs } from '../../shared/format';
import { FULL_HEALTH, type GameState } from '../../shared/game';
import type { Decision, MatchEvent } from '../../shared/match';
import type { RunningMatch } from '../match/running-match';
import { type Output, oneLine } from './output';

const BAR_CELLS = 20;
const LONGEST_QUOTE = 80;

/** Tells a match as it goes: a line for each decision and round, over health bars in a terminal. */
export function commentate(match: RunningMatch, output: Output): void {
  const names = match.snapshot().identities.map(({ name }) => name);
  const told = new Set<number>();

  function lineFor(event: MatchEvent): string | null {
    switch (event.type) {
      case 'status':
        return 'detail' in event.status ? event.status.detail : null;
      case 'round-started':
        return `Round ${event.round}`;
      case 'round-ended':
        return `Round ${event.round} ends: ${event.roundsWon.join('–')}`;
      case 'decision': {
        const { decision } = event;
        if (decision.totalMs === null || told.has(decision.index)) return null;
        told.add(decision.index);
        return `  ${names[decision.side]}: ${decisionLine(decision)}`;
      }
      default:
        return null;
    }
  }

  output.progress(names.join(' vs '));
  match.subscribe((event) => {
    const line = lineFor(event);
    if (line) output.progress(line);
  });
  if (!output.interactive) return;
  match.onStep(() => {
    const state = match.state();
    if (state) output.status(healthBars(state));
  });
}

export function decisionLine(decision: Decision): string {
  const { fault, refusal, reply, moves, rejected, firstMoveMs, interrupted, stop } = decision;
  if (fault) return `not counted: ${fault}`;
  const unusable = interrupted ? null : reply ? `no move in ${quote(reply)}` : 'no reply';
  const played = moves.length > 0 ? `${moves.join(', ')} (${formatMs(firstMoveMs)})` : unusable;
  return [
    refusal ? `refused: ${quote(reply)}` : played,
    rejected.length > 0 && `rejected ${rejected.map(({ text }) => quote(text)).join(', ')}`,
    describeStop(interrupted ? 'interrupted' : stop)?.toLowerCase(),
  ]
    .filter(Boolean)
    .join('; ');
}

function quote(text: string): string {
  const line = oneLine(text);
  return `"${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}"`;
}

function healthBars({ fighters: [first, second], timer }: GameState): string {
  const cells = (health: number): string => '█'.repeat(Math.ceil((Math.max(0, health) / FULL_HEALTH) * BAR_CELLS));
  const clock = String(timer).padStart(2, '0');
  return `${cells(first.health).padStart(BAR_CELLS, '░')} ${clock} ${cells(second.health).padEnd(BAR_CELLS, '░')}`;
}
