import { bySide, otherSide } from '../../shared/game';
import type { Decision, MatchRecord } from '../../shared/match';
import { splitReasoning } from '../../shared/reasoning';
import { resultOf } from '../../shared/result';
import { type Columns, decimal, dollars } from './csv';

export interface DecisionRow extends Decision {
  match: MatchRecord;
  /** From this request until the fighter's next. */
  damageDealt: number;
  damageTaken: number;
}

export function decisionRows(match: MatchRecord): DecisionRow[] {
  const rows = match.decisions.map((decision) => ({ ...decision, match, damageDealt: 0, damageTaken: 0 }));
  const latest: (DecisionRow | undefined)[] = [];
  let next = 0;
  for (const [place, { frame, health }] of match.timeline.entries()) {
    for (let row = rows[next]; row && row.frame < frame; row = rows[++next]) latest[row.side] = row;
    const lost = bySide((side) => Math.max(0, (match.timeline[place - 1]?.health[side] ?? 0) - health[side]));
    for (const row of latest) {
      if (!row) continue;
      row.damageTaken += lost[row.side];
      row.damageDealt += lost[otherSide(row.side)];
    }
  }
  return rows;
}

function viewColumns(prefix: string, who: 'me' | 'opponent'): Columns<DecisionRow> {
  const fields = ['health', 'meter', 'airborne', 'stunned', 'activity', 'cornered'] as const;
  return {
    ...Object.fromEntries(fields.map((field) => [`${prefix}_${field}`, ({ state }: DecisionRow) => state[who][field]])),
    [`${prefix}_last_moves`]: ({ state }) => state[who].lastMoves.join(', '),
  };
}

export const DECISION_COLUMNS: Columns<DecisionRow> = {
  match: ({ match }) => match.id,
  decision: ({ index }) => index,
  game: ({ match }) => match.game,
  clock: ({ match }) => match.clock,
  series: ({ match }) => match.series?.name,
  side: ({ side }) => side + 1,
  fighter: ({ match, side }) => match.fighters[side],
  fighter_key: ({ match, side }) => match.fighterKeys[side],
  opponent: ({ match, side }) => match.fighters[otherSide(side)],
  round: ({ round }) => round,
  frame: ({ frame }) => frame,
  timer: ({ state }) => state.timer,
  distance: ({ state }) => state.distance,
  range: ({ state }) => state.range,
  incoming_fireball: ({ state }) => state.incomingFireball,
  ...viewColumns('my', 'me'),
  ...viewColumns('opponent', 'opponent'),
  turn: ({ prompt }) => prompt.turn,
  reasoning: ({ reasoning, reply }) => reasoning + splitReasoning(reply).reasoning,
  reply: ({ reply }) => splitReasoning(reply).answer,
  moves: ({ moves }) => moves.join(', '),
  moves_played: ({ played }) => played,
  orders: ({ orders }) => orders?.join('\n'),
  rejected: ({ rejected }) => rejected.map(({ text }) => text).join('\n'),
  note: ({ note }) => note,
  say: ({ say }) => say,
  stop: ({ stop }) => stop,
  refusal: ({ refusal }) => refusal,
  fault: ({ fault }) => fault,
  first_token_ms: ({ firstTokenMs }) => decimal(firstTokenMs),
  first_move_ms: ({ firstMoveMs }) => decimal(firstMoveMs),
  total_ms: ({ totalMs }) => decimal(totalMs),
  input_tokens: ({ inputTokens }) => inputTokens,
  output_tokens: ({ outputTokens }) => outputTokens,
  cost_usd: ({ costUsd }) => dollars(costUsd),
  damage_dealt: ({ damageDealt }) => damageDealt,
  damage_taken: ({ damageTaken }) => damageTaken,
  result: ({ match, side }) => resultOf(match, side),
  rated: ({ match }) => match.rated,
};
