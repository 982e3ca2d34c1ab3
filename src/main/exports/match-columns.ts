import { SIDES, type Side } from '../../shared/game';
import type { MatchRecord, MatchSummary } from '../../shared/match';
import { isForfeit } from '../../shared/result';
import { type Columns, decimal, dollars } from './csv';

export type MatchRow = Omit<MatchRecord, 'decisions' | 'recording'> & {
  /** Before any edit. */
  played: MatchSummary;
};

/** The first fighter's lead in health, averaged over the rounds' ends. */
function marginOf({ finalHealth = [] }: MatchRow): number | null {
  const leads = finalHealth.map(([first, second]) => first - second);
  return leads.length === 0 ? null : leads.reduce((sum, lead) => sum + lead) / leads.length;
}

/** Of the last round. */
function endingOf({ played, timeline }: MatchRow): string | null {
  if (played.outcome === 'void') return null;
  if (isForfeit(played)) return 'forfeit';
  return timeline.at(-1)?.health.some((health) => health <= 0) ? 'knockout' : 'time';
}

const BY_SIDE: Readonly<Record<string, (match: MatchRow, side: Side) => ReturnType<Columns<never>[string]>>> = {
  damage_dealt: ({ stats }, side) => stats[side].damageDealt,
  input_tokens: ({ stats }, side) => stats[side].inputTokens,
  output_tokens: ({ stats }, side) => stats[side].outputTokens,
  reaction_ms: ({ stats }, side) => decimal(stats[side].reactionMs),
  fighter_key: ({ fighterKeys }, side) => fighterKeys[side],
  spec: ({ identities }, side) => identities[side].entry.spec,
  character: ({ characters }, side) => characters?.[side],
  prompt: ({ identities }, side) => identities[side].entry.prompt?.label,
  temperature: ({ identities }, side) => decimal(identities[side].entry.sampling?.temperature, 4),
  max_tokens: ({ identities }, side) => identities[side].entry.sampling?.maxTokens,
  reasoning: ({ identities }, side) => identities[side].entry.sampling?.reasoning,
  grammar: ({ identities }, side) => identities[side].entry.sampling?.grammar,
};

/** New columns go last, since people's scripts count them. */
export const MATCH_COLUMNS: Columns<MatchRow> = {
  match: (match) => match.id,
  started_at: (match) => match.startedAt,
  game: (match) => match.game,
  clock: (match) => match.clock,
  rules: (match) => match.rulesVersion,
  fighter_1: (match) => match.fighters[0],
  fighter_2: (match) => match.fighters[1],
  outcome: (match) => match.outcome,
  winning_side: ({ winner }) => (winner === null ? null : winner + 1),
  winner: ({ winner, fighters }) => (winner === null ? null : fighters[winner]),
  rounds_won_1: (match) => match.roundsWon[0],
  rounds_won_2: (match) => match.roundsWon[1],
  rated: (match) => match.rated,
  reason: (match) => match.reason,
  best_of: (match) => match.rounds,
  round_seconds: (match) => match.roundSeconds,
  seed: (match) => match.seed,
  frames: (match) => match.frames,
  late_frames: (match) => match.lateFrames,
  cost_usd: ({ costUsd }) => dollars(costUsd),
  series: (match) => match.series?.name,
  cost_is_upper_estimate: (match) => match.estimated ?? false,
  health_margin: (match) => decimal(marginOf(match), 2),
  ending: endingOf,
  ...Object.fromEntries(
    Object.entries(BY_SIDE).flatMap(([name, cell]) =>
      SIDES.map((side) => [`${name}_${side + 1}`, (match: MatchRow) => cell(match, side)]),
    ),
  ),
  pair: ({ series }) => series && Math.floor(series.slot / 2) + 1,
  engine: (match) => match.engine,
  app_version: (match) => match.appVersion,
  left_out: (match) => match.leftOut ?? false,
};
