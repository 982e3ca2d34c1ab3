import { characterOf, DEFAULT_GAME, GAMES, type GameId } from '../../games/registry';
import { type DrillEstimate, latestByName } from '../../shared/drills';
import type { DuelRequest, DuelView } from '../../shared/duel';
import { RingsideError, UsageError } from '../../shared/errors';
import type { Entry } from '../../shared/fighter';
import { SIDES } from '../../shared/game';
import { DEFAULT_MATCH_OPTIONS, type MatchSummary } from '../../shared/match';
import { promptFor, withPrompt } from '../../shared/prompts/fighter-prompt';
import { fromPortable } from '../../shared/replay';
import type {
  CoachableFighter,
  DrillNews,
  DrillsRequest,
  Proposal,
  Scene,
  StoredDecision,
  TrialCell,
  TrialRequest,
} from '../../shared/studio';
import type { Amount, TournamentEstimate } from '../../shared/tournament';
import { storedSituation } from '../agents/situation';
import type { Drills } from '../league/drills/drills';
import type { Duel } from '../league/duel/duel';
import { forecastOf } from '../league/spending/forecast';
import type { PlanningDeps } from '../league/tournaments/planning';
import type { GameProvider } from '../match/game';
import { identify } from '../match/identity';
import type { Replays } from '../replays/replays';
import type { Store } from '../store/store';
import { estimateDrills, runDrills } from './drill-runs';
import type { ScoutedMatch } from './scouting';
import { runTrial, type TrialDeps } from './trial';

const MATCHES_COACHED = 10;

type StudioDeps = TrialDeps &
  PlanningDeps & {
    store: Store;
    drills: Drills;
    games: Record<GameId, GameProvider>;
    replays: Pick<Replays, 'open' | 'frameAt'>;
  };

/** One of each runs at a time. */
type StudioTask = 'trial' | 'drills' | 'coach' | 'duel';

export interface Studio {
  presets(): Promise<Scene[]>;
  modelMatches(): Promise<MatchSummary[]>;
  storedScene(stored: StoredDecision): Promise<Scene>;
  /** What this fighter would spend in a match with the default options. */
  matchSpend(entry: Entry): Promise<Amount>;
  /** Replaces the try in progress. Resolves after the last cell, or when stopped. */
  tryPrompts(request: TrialRequest, onCell: (cell: TrialCell) => void): Promise<void>;
  estimateDrills(request: DrillsRequest): Promise<DrillEstimate>;
  /** Replaces the drills in progress. Resolves after the last news, or when stopped. */
  drill(request: DrillsRequest, tell: (news: DrillNews) => void): Promise<void>;
  coachable(): Promise<CoachableFighter[]>;
  /** Null when stopped. Nothing is saved. */
  coach(coach: Entry, fighterKey: string): Promise<Proposal | null>;
  estimateDuel(request: DuelRequest): Promise<TournamentEstimate>;
  startDuel(request: DuelRequest, onPair?: (view: DuelView) => void): Promise<Duel>;
  /** The one in progress, or else the last. */
  duel(): DuelView | null;
  stop(task: StudioTask): void;
  close(): Promise<void>;
}

export function createStudio(deps: StudioDeps): Studio {
  const scopes = new Map<StudioTask, AbortController>();
  let staged: Promise<Scene[]> | undefined;
  let duel: Duel | undefined;

  function begin(task: StudioTask): AbortSignal {
    const scope = new AbortController();
    scopes.get(task)?.abort();
    scopes.set(task, scope);
    return scope.signal;
  }

  const presets = (): Promise<Scene[]> => (staged ??= deps.games[DEFAULT_GAME].scenes?.() ?? Promise.resolve([]));

  async function storedScene({ matchId, decision: index }: StoredDecision): Promise<Scene> {
    const { match: record } = await deps.replays.open(matchId);
    const decision = record.decisions[index];
    if (!decision) throw new UsageError(`Match ${record.id} has no decision ${index + 1}.`, 'Choose another.');
    const { side, state } = decision;
    return {
      title: `Match ${record.id.slice(0, 6)}, decision ${index + 1}`,
      situation: storedSituation(record, decision),
      moveSet: characterOf(record.game, record.characters?.[side]).moves,
      frame: await deps.replays.frameAt(matchId, decision.frame),
      appearance: GAMES[record.game].appearances?.[side] ?? `the fighter on the ${state.me.side}`,
    };
  }

  async function recentMatches(fighterKey: string): Promise<ScoutedMatch[]> {
    const matches: ScoutedMatch[] = [];
    for (const { id } of deps.store.matches.recentOf(fighterKey, MATCHES_COACHED)) {
      const record = fromPortable((await deps.replays.open(id)).match);
      const side = SIDES.find(
        (seat) => record.fighterKeys[seat] === fighterKey && record.promptChanges.every((each) => each.side !== seat),
      );
      if (side !== undefined) matches.push({ record, side });
    }
    return matches;
  }

  return {
    presets,
    modelMatches: () => deps.store.reader.call('listModelMatches'),
    storedScene,
    matchSpend: async (entry) =>
      (await forecastOf(deps, identify(withPrompt(entry, promptFor(entry))), DEFAULT_MATCH_OPTIONS)).spend,
    async tryPrompts({ scene: chosen, ...request }, onCell) {
      const signal = begin('trial');
      const scene = typeof chosen === 'number' ? (await presets())[chosen] : await storedScene(chosen);
      if (!scene) throw new UsageError('There is no such situation.', 'Choose another.');
      await runTrial(deps, { ...request, scene, signal, onCell });
    },
    estimateDrills: (request) => estimateDrills(deps, request),
    drill: (request, tell) => runDrills(deps, request, begin('drills'), tell),
    async coachable() {
      const fought = await deps.store.reader.call('listCoachable');
      const drilled = latestByName(await deps.drills.summaries()).flatMap(({ fighter: { key, name }, entry }) =>
        entry.prompt && !fought.some((fighter) => fighter.key === key)
          ? { key, name, promptLabel: entry.prompt.label }
          : [],
      );
      return [...fought, ...drilled];
    },
    async coach(coach, fighterKey) {
      const signal = begin('coach');
      const { propose } = await import('./coach');
      try {
        return await propose(deps, coach, await recentMatches(fighterKey), deps.drills.latestOf(fighterKey), signal);
      } catch (error) {
        if (signal.aborted) return null;
        throw error;
      }
    },
    async estimateDuel(request) {
      const { planDuel } = await import('../league/duel/duel');
      return (await planDuel(deps, request)).estimate;
    },
    async startDuel(request, onPair) {
      const { Duel, planDuel } = await import('../league/duel/duel');
      const plan = await planDuel(deps, request);
      if (duel?.view().state === 'running') throw new RingsideError('A duel is running.', 'Wait for it, or stop it.');
      const started = new Duel(deps, plan, onPair);
      begin('duel').addEventListener('abort', () => started.stop());
      duel = started;
      return started;
    },
    duel: () => duel?.view() ?? null,
    stop: (task) => scopes.get(task)?.abort(),
    async close() {
      for (const scope of scopes.values()) scope.abort();
      await duel?.done;
    },
  };
}
