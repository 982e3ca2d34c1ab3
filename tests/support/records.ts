import { emptyStats } from '../../src/main/match/match-stats';
import { rulesOnClock } from '../../src/shared/clocks';
import { DEFAULT_SAMPLING, type Identity } from '../../src/shared/fighter';
import { DEFAULT_MATCH_OPTIONS, type Decision, type MatchRecord, type SideStats } from '../../src/shared/match';

export function identityOf(spec: string, changes: Partial<Identity> = {}): Identity {
  const prefix = spec.split(':')[0];
  const kind = prefix === 'bot' || prefix === 'human' ? prefix : 'model';
  const settings = { prompt: { label: 'default v1', source: 'Fight well.' }, sampling: DEFAULT_SAMPLING };
  return { key: spec, name: spec, kind, entry: { spec, ...(kind === 'model' && settings) }, ...changes };
}

export function statsOf(changes: Partial<SideStats> = {}): SideStats {
  return { ...emptyStats(), ...changes };
}

export function decisionOf(index: number, changes: Partial<Decision> = {}): Decision {
  const view = { health: 160, meter: 0, lastMoves: [], airborne: false, stunned: false, roundsWon: 0 };
  return {
    index,
    side: index % 2 === 0 ? 0 : 1,
    round: 1,
    frame: index * 30,
    state: {
      me: { ...view, side: 'left' },
      opponent: { ...view, side: 'right' },
      distance: 180,
      range: 'far',
      score: 0,
      timer: 99,
      round: 1,
      incomingFireball: false,
      moves: ['Move Closer', 'Fireball'],
      powerMoves: [],
    },
    prompt: { system: 'Fight well.', turn: `Turn ${index}.` },
    reply: '- Fireball',
    reasoning: '',
    moves: ['Fireball'],
    rejected: [],
    refusal: false,
    played: 1,
    fault: null,
    interrupted: false,
    stop: null,
    firstTokenMs: 400,
    firstMoveMs: 460,
    firstInputMs: 470,
    totalMs: 700,
    inputTokens: 500,
    outputTokens: 4,
    costUsd: 0.0001,
    estimated: false,
    ...changes,
  };
}

/** A finished, rated match that was never played, for tests of what happens to results. */
export function recordOf(
  first: string | Identity,
  second: string | Identity,
  winner: 0 | 1 | null = 0,
  changes: Partial<MatchRecord> = {},
): MatchRecord {
  const [a, b] = [first, second].map((fighter) => (typeof fighter === 'string' ? identityOf(fighter) : fighter));
  return {
    ...DEFAULT_MATCH_OPTIONS,
    id: crypto.randomUUID().replaceAll('-', '').slice(0, 16),
    startedAt: '2026-01-01T12:00:00.000Z',
    seed: 1,
    rulesVersion: rulesOnClock('test-rules', changes.clock ?? 'live'),
    fighters: [a.name, b.name],
    fighterKeys: [a.key, b.key],
    outcome: winner === null ? 'draw' : 'win',
    winner,
    rated: true,
    reason: null,
    voidCause: null,
    faultSide: null,
    roundsWon: [winner === 0 ? 2 : 0, winner === 1 ? 2 : 0],
    frames: 3000,
    lateFrames: 0,
    costUsd: 0,
    series: null,
    identities: [a, b],
    sent: [null, null],
    stats: [statsOf(), statsOf()],
    decisions: [],
    timeline: [{ frame: 0, health: [160, 160] }],
    promptChanges: [],
    recording: null,
    ...changes,
  };
}
