import { allMovesOf, DEFAULT_GAME } from '../../games/registry';
import { formatMs, formatPercent, plural } from '../../shared/format';
import { FRAMES_PER_SECOND, otherSide, type Side } from '../../shared/game';
import { groupBy } from '../../shared/group-by';
import type { Decision, MatchRecord } from '../../shared/match';
import { orderLine, type WrittenOrder } from '../../shared/order-log';
import { ratio, styleOf } from '../league/insights/style';
import { addMatch, emptyTotals, medianReaction } from '../league/insights/totals';

const WORST_EXCHANGES = 5;
const COMMONEST_QUOTES = 8;
const COMMONEST_ORDERS = 20;
const QUOTE_CHARACTERS = 200;
/** Damage taken later than this after a request is no longer that decision's doing. */
const EXCHANGE_FRAMES = 4 * FRAMES_PER_SECOND;

/** One match, from the coached fighter's side. */
export interface ScoutedMatch {
  record: MatchRecord;
  side: Side;
}

interface Exchange {
  decision: Decision;
  lost: number;
  dealt: number;
}

/** The frame at which a decision's moves began. On the paused clock that is the frame that it was asked at. */
function startOf({ frame, firstInputMs }: Decision, { clock }: MatchRecord): number {
  return clock === 'live' ? frame + ((firstInputMs ?? 0) * FRAMES_PER_SECOND) / 1000 : frame;
}

/** Charges each loss of health to the plan that was being played at the time. */
function exchangesOf({ record, side }: ScoutedMatch): Exchange[] {
  const own = record.decisions.filter((each) => each.side === side && !each.fault && !each.interrupted && !each.orders);
  const exchanges = own.map((decision) => ({ decision, lost: 0, dealt: 0 }));
  for (const [index, { frame, health }] of record.timeline.entries()) {
    const before = record.timeline[index - 1]?.health ?? health;
    const exchange = exchanges.findLast(({ decision }) => startOf(decision, record) < frame);
    if (!exchange || frame - startOf(exchange.decision, record) > EXCHANGE_FRAMES) continue;
    exchange.lost += Math.max(0, before[side] - health[side]);
    exchange.dealt += Math.max(0, before[otherSide(side)] - health[otherSide(side)]);
  }
  return exchanges;
}

function quote(text: string): string {
  return JSON.stringify(text.trim().slice(0, QUOTE_CHARACTERS));
}

function describeExchange({ decision: { state, moves, reply }, lost, dealt }: Exchange): string {
  const facts = [
    `${state.range} range`,
    `health ${state.me.health} to ${state.opponent.health}`,
    state.opponent.airborne && 'opponent in the air',
    state.incomingFireball && 'fireball coming',
    state.opponent.lastMoves.length > 0 && `opponent had played ${state.opponent.lastMoves.join(', ')}`,
  ].filter(Boolean);
  const answer = moves.length > 0 ? `chose ${moves.join(', ')}` : `gave no move, replying ${quote(reply)}`;
  return `Seeing ${facts.join('; ')}, it ${answer}. It lost ${lost} health and dealt ${dealt}.`;
}

function commonest(texts: readonly string[]): string[] {
  return [...groupBy(texts, (text) => text)]
    .sort((a, b) => b[1].length - a[1].length)
    .slice(0, COMMONEST_QUOTES)
    .map(([text, all]) => `${text} (${plural(all.length, 'time')})`);
}

function statistics(matches: readonly ScoutedMatch[]): string[] {
  const totals = emptyTotals();
  for (const { record, side } of matches) addMatch(totals, record.stats[side]);
  const style = styleOf(totals, allMovesOf(matches[0]?.record.game ?? DEFAULT_GAME));
  const share = (value: number | null): string => (value === null ? 'unknown' : formatPercent(value));
  const mix = Object.entries(style.moveCounts).sort((a, b) => b[1] - a[1]);
  return [
    `Style: ${style.label}. Attacks that hit: ${share(style.hitRate)}. Moves that repeat: ${share(style.repetition)}.`,
    `Moves played: ${mix.map(([move, count]) => `${move} ${count}`).join(', ') || 'none'}.`,
    `Median time to its first move: ${formatMs(medianReaction(totals))}.`,
    `Invented moves: ${share(ratio(totals.inventions, totals.linesListed))} of its lines.`,
    `Refusals: ${share(ratio(totals.refusals, totals.replies))} of its replies.`,
  ];
}

/** Each order that was followed, over all its spells in force, with the damage taken before the next one fired. */
function orderResults(matches: readonly ScoutedMatch[]): string[] {
  const results = new Map<string, { used: number; hits: number; lost: number }>();
  for (const { record, side } of matches) {
    const log = record.orderLog?.filter((event) => event.side === side) ?? [];
    const losses = record.timeline.map(({ frame, health }, index) => {
      const before = record.timeline[index - 1]?.health ?? health;
      return { kind: 'lost', frame, lost: Math.max(0, before[side] - health[side]) } as const;
    });
    let inForce: WrittenOrder[] = [];
    let latest = { used: 0, hits: 0, lost: 0 };
    for (const event of [...losses, ...log].sort((a, b) => a.frame - b.frame)) {
      if (event.kind === 'given') inForce = event.orders;
      else if (event.kind === 'lost') latest.lost += event.lost;
      else {
        const order = inForce.find(({ when }) => when === event.when);
        if (!order) continue;
        const result = results.get(orderLine(order)) ?? { used: 0, hits: 0, lost: 0 };
        results.set(orderLine(order), result);
        result[event.kind === 'hit' ? 'hits' : 'used']++;
        if (event.kind === 'fired') latest = result;
      }
    }
  }
  return [...results]
    .sort((a, b) => b[1].used - a[1].used)
    .slice(0, COMMONEST_ORDERS)
    .map(([line, { used, hits, lost }]) => `${line}. Used ${used}, hit ${hits}, and lost ${lost} health right after.`);
}

function describeResult({ record, side }: ScoutedMatch): string {
  const result = record.winner === null ? 'Drew with' : record.winner === side ? 'Beat' : 'Lost to';
  const { damageDealt, damageTaken } = record.stats[side];
  const opponent = quote(record.fighters[otherSide(side)]);
  return `${result} ${opponent} on the ${record.clock} clock, dealing ${damageDealt} and taking ${damageTaken}.`;
}

/** What a coach needs to know of a fighter's matches. Its length does not grow with theirs. */
export function scoutingReport(matches: readonly ScoutedMatch[]): string {
  const worst = matches
    .flatMap(exchangesOf)
    .filter(({ lost, dealt }) => lost > dealt)
    .sort((a, b) => b.lost - b.dealt - (a.lost - a.dealt))
    .slice(0, WORST_EXCHANGES);
  const rejected = matches
    .flatMap(({ record, side }) => record.decisions.filter((decision) => decision.side === side))
    .flatMap((decision) => decision.rejected)
    .map(({ text, reason }) => `${quote(text)} ${reason === 'unknown' ? 'is no move' : 'was not on offer'}`);
  const orders = orderResults(matches);
  const sections = {
    Results: matches.map(describeResult),
    Statistics: statistics(matches),
    ...(orders.length > 0 ? { Orders: orders } : { 'Worst exchanges': worst.map(describeExchange) }),
    'Rejected lines': commonest(rejected),
    Refusals: commonest(matches.flatMap(({ record, side }) => record.stats[side].refusals.map(quote))),
  };
  return Object.entries(sections)
    .map(([title, lines]) =>
      [`${title}:`, ...(lines.length > 0 ? lines : ['None.']).map((line) => `- ${line}`)].join('\n'),
    )
    .join('\n\n');
}
