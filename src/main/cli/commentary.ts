import { keepsOrders, orderChanges } from '../../shared/display/order-words';
import { describeStop } from '../../shared/display/reply-stops';
import { formatMs, plural } from '../../shared/format';
import { FULL_HEALTH, type GameState, SIDES, type Side } from '../../shared/game';
import type { Decision, MatchEvent } from '../../shared/match';
import { orderLine } from '../../shared/order-log';
import type { RunningMatch } from '../match/running-match';
import { type Output, oneLine } from './output';

const BAR_CELLS = 20;
const LONGEST_QUOTE = 80;

/** Tells a match as it goes: a line for each decision and round, over health bars in a terminal. */
export function commentate(match: RunningMatch, output: Output): void {
  const names = match.snapshot().identities.map(({ name }) => name);
  const told = new Set<number>();

  function tallyOf(side: Side): string[] {
    const used = match.snapshot().orders[side].filter((order) => order.used > 0);
    const tally = used.map((order) => `    ${orderLine(order)} (used ${order.used}, hit ${order.hits})`);
    return tally.length > 0 ? [`  ${names[side]}'s orders so far:`, ...tally] : [];
  }

  function linesFor(event: MatchEvent): string[] {
    switch (event.type) {
      case 'status':
        return 'detail' in event.status ? [event.status.detail] : [];
      case 'round-started':
        return [`Round ${event.round}`];
      case 'round-ended':
        return [`Round ${event.round} ends: ${event.roundsWon.join('–')}`, ...SIDES.flatMap(tallyOf)];
      case 'decision': {
        const { decision } = event;
        if (decision.totalMs === null || told.has(decision.index)) return [];
        told.add(decision.index);
        const changes = orderChanges(decision)?.map((line) => `    ${line}`) ?? [];
        return [`  ${names[decision.side]}: ${decisionLine(decision)}`, ...changes];
      }
      default:
        return [];
    }
  }

  output.progress(names.join(' vs '));
  match.subscribe((event) => {
    for (const line of linesFor(event)) output.progress(line);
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
  const changes = orderChanges(decision)?.length;
  const chosen =
    changes === undefined
      ? moves.join(', ')
      : changes > 0
        ? plural(changes, 'new order')
        : keepsOrders(decision) && 'keeps its orders';
  const played = chosen ? `${chosen} (${formatMs(firstMoveMs ?? decision.totalMs)})` : unusable;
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
