import { randomBytes } from 'node:crypto';
import type { HumanInput } from '../../shared/controls';
import { describeError, UsageError } from '../../shared/errors';
import type { Identity, PromptVersion } from '../../shared/fighter';
import { bySide, type GameFrame, type GameId, type GameState, type Pair, SIDES, type Side } from '../../shared/game';
import type {
  MatchEvent,
  MatchRecord,
  MatchSetup,
  MatchSnapshot,
  MatchStatus,
  MatchSummary,
  PromptChange,
  Recording,
  Spend,
} from '../../shared/match';
import type { Settings } from '../../shared/settings';
import { addCosts } from '../../shared/spend';
import type { MatchServices } from '../agents/agent-player';
import { possibleMoveSet, situationOf } from '../agents/situation';
import { Announcer } from './announcer';
import { Corner } from './corner';
import { type Engine, engineFor, type Game, type GameProvider, type PictureEncoder, readonlyGame } from './game';
import { playGame } from './game-loop';
import { Gate } from './gate';
import { Ledger } from './ledger';
import { MatchStats } from './match-stats';
import type { ModelProvider } from './model';
import { outcomeOf } from './outcome';
import { Pacer, paceOf } from './pacer';
import type { Seat } from './player';
import type { MatchRequest, MatchStore, RunningMatch } from './running-match';
import type { Time } from './time';
import { MatchVoided } from './void';

const DECISIONS_IN_SNAPSHOT = 60;

export interface MatchParts {
  games: Readonly<Record<GameId, GameProvider>>;
  models: ModelProvider;
  pictures: PictureEncoder;
  store: { matches: MatchStore };
  time: Time;
  settings(): Settings;
}

/** Owns one match from its warm-up to the store. However it ends, everything that it started ends with it. */
export class Match implements RunningMatch {
  /** The letter keeps a spreadsheet from reading it as a number. */
  readonly id = `f${randomBytes(6).toString('hex').slice(1)}`;
  readonly done: Promise<MatchRecord>;
  private readonly startedAt = new Date().toISOString();
  private readonly scope = new AbortController();
  private readonly announcer = new Announcer();
  private readonly stepListeners = new Set<() => void>();
  private readonly gate = new Gate<MatchStatus>(() => this.announceHolds());
  private readonly matchStats = new MatchStats();
  private readonly promptChanges: PromptChange[] = [];
  private readonly ledger: Ledger;
  private readonly pacer: Pacer;
  private readonly corners: Pair<Corner>;
  private readonly engine: Engine;
  private game: Game | null = null;
  private playing = false;
  private frames = 0;
  private speedChanged = false;
  private releasePause: (() => void) | null = null;

  constructor(
    private readonly parts: MatchParts,
    private readonly request: MatchRequest,
    private readonly identities: Pair<Identity>,
  ) {
    const settings = parts.settings();
    const { matchBudgetUsd = settings.matchBudgetUsd, matchTokenCap = settings.matchTokenCap } = request.limits ?? {};
    this.ledger = new Ledger({ matchBudgetUsd, matchTokenCap });
    this.pacer = new Pacer(parts.time, paceOf(request, identities));
    this.engine = engineFor<Engine>(parts.games, request);
    this.corners = bySide((side) => new Corner({ ...parts, bots: parts.games[request.game].bots }, identities[side]));
    this.setSpeed(request.speed ?? 1);
    // Starting a moment later lets the caller subscribe first.
    this.done = Promise.resolve().then(() => this.run());
  }

  snapshot(): MatchSnapshot {
    const { id, identities, promptChanges, ledger } = this;
    const decisions = ledger.decisions.slice(-DECISIONS_IN_SNAPSHOT);
    const series = this.request.series ?? null;
    return {
      id,
      setup: this.setup,
      identities,
      series,
      status: this.announcer.status,
      speed: this.pacer.speed,
      decisions,
      promptChanges,
      spend: ledger.spend,
    };
  }

  subscribe(listener: (event: MatchEvent) => void): () => void {
    return this.announcer.subscribe(listener);
  }

  onStep(listener: () => void): () => void {
    this.stepListeners.add(listener);
    return () => this.stepListeners.delete(listener);
  }

  frame(): GameFrame | null {
    return this.game?.frame() ?? null;
  }

  state(): GameState | null {
    return this.game?.state ?? null;
  }

  setPaused(paused: boolean): void {
    if (paused) {
      this.releasePause ??= this.gate.hold({ state: 'paused' });
    } else {
      this.releasePause?.();
      this.releasePause = null;
    }
  }

  askAgain(cause: string): void {
    for (const { agentPlayer } of this.corners) agentPlayer?.askAgain(cause);
  }

  stop(): void {
    const sparring = this.request.rounds === 'endless';
    this.scope.abort(new MatchVoided('stopped', sparring ? 'Sparring is not rated.' : 'The match was stopped.'));
  }

  setSpeed(speed: number): void {
    this.pacer.speed = speed;
    this.speedChanged ||= speed !== 1;
    this.announcer.emit({ type: 'speed', speed });
  }

  setPrompt(side: Side, prompt: PromptVersion): void {
    const { agentPlayer } = this.corners[side];
    if (!agentPlayer || this.scope.signal.aborted) {
      throw new UsageError('No model is fighting in that corner now.', 'Apply the prompt while a model fights.');
    }
    agentPlayer.line.setPrompt(prompt);
    const change = { side, frame: this.frames, label: prompt.label };
    this.promptChanges.push(change);
    this.announcer.emit({ type: 'prompt-changed', change });
  }

  input(side: Side, input: HumanInput): void {
    this.corners[side].human?.input(input);
  }

  private get setup(): MatchSetup {
    const { game, clock, rounds, roundSeconds, superArt, seed, entries } = this.request;
    return { game, clock, rounds, roundSeconds, superArt, seed, entries };
  }

  private async run(): Promise<MatchRecord> {
    let voided: MatchVoided | null = null;
    try {
      await this.play();
    } catch (error) {
      this.scope.abort(
        error instanceof MatchVoided ? error : new MatchVoided(this.game ? 'engine' : 'setup', describeError(error)),
      );
      voided = this.scope.signal.reason;
    }
    this.playing = false;
    this.scope.abort();
    for (const corner of this.corners) corner.close();

    const summary = this.summarise(voided);
    const record = this.record(summary, (await this.game?.close()) ?? null);
    const ended = { state: 'ended', summary, stats: record.stats } as const;
    await this.parts.store.matches.save(record).finally(() => this.announcer.setStatus(ended));
    return record;
  }

  private async play(): Promise<void> {
    const { gate, pacer, matchStats, corners } = this;
    const { signal } = this.scope;
    const onProgress = (detail: string): void => this.announcer.setStatus({ state: 'preparing', detail });
    await this.inBothCorners((corner) => corner.connect(signal));
    const game = await this.engine.open({
      ...this.setup,
      matchId: this.id,
      signal,
      onProgress,
    });
    this.game = game;
    pacer.framesPerSecond = game.framesPerSecond ?? pacer.framesPerSecond;

    const players = bySide((side) =>
      corners[side].sitDown(this.seatOf(game, side), this.servicesFor(game, side), this.request.seed),
    );
    if (corners.some((corner) => corner.agentPlayer)) onProgress('Warming up');
    await this.inBothCorners((corner) => corner.warmUp(signal, onProgress));

    this.playing = true;
    this.announceHolds();
    const onStep = (frames: number): number => {
      this.frames += frames;
      for (const listener of this.stepListeners) listener();
      return this.frames;
    };
    await playGame({ game, players, gate, pacer, matchStats, signal, onStep, emit: this.announcer.emit });
  }

  /** A failure in one corner stops the other, and both have settled by the time that this throws. */
  private async inBothCorners(prepare: (corner: Corner) => Promise<void>): Promise<void> {
    await Promise.all(
      SIDES.map((side) =>
        prepare(this.corners[side]).catch((error: unknown) => this.blame(side, 'setup', describeError(error))),
      ),
    );
    this.scope.signal.throwIfAborted();
  }

  private seatOf(game: Game, side: Side): Seat {
    return {
      side,
      game: readonlyGame(game),
      onMove: (move) => {
        this.matchStats.countMove(side, move, game.characters[side].moves);
        this.announcer.emit({ type: 'move', side, move, frame: this.frames });
      },
    };
  }

  private servicesFor(game: Game, side: Side): MatchServices {
    return {
      mode: this.request.clock,
      time: this.parts.time,
      frame: () => this.frames,
      frameMs: () => this.pacer.frameMs,
      situation: () => situationOf(game.state, side, possibleMoveSet(game, side), this.matchStats.lastMoves),
      openDecision: (state, prompt) => this.ledger.openDecision(side, this.frames, state, prompt),
      emit: this.announcer.emit,
      hold: (status) => this.gate.hold(status),
      maySpend: () => this.maySpend(),
      charge: (spend) => this.charge(side, spend),
      voidMatch: (reason) => this.blame(side, 'provider', reason),
    };
  }

  private maySpend(): boolean {
    const refusal = this.ledger.exhausted ?? (this.request.maySpend?.() === false ? 'The budget is spent.' : null);
    if (refusal) this.scope.abort(new MatchVoided('budget', refusal));
    return !this.scope.signal.aborted;
  }

  private charge(side: Side, { inputTokens, outputTokens, costUsd, estimated }: Spend): void {
    const spend = { inputTokens, outputTokens, costUsd, estimated };
    this.announcer.emit({ type: 'spend', side, spend, total: this.ledger.charge(side, spend) });
  }

  private blame(side: Side, cause: 'setup' | 'provider', reason: string): void {
    this.scope.abort(new MatchVoided(cause, `${this.identities[side].name}: ${reason}`, side));
  }

  private announceHolds(): void {
    if (this.playing) this.announcer.showHolds(this.gate.reasons);
  }

  private summarise(voided: MatchVoided | null): MatchSummary {
    const { id, startedAt, identities, frames, speedChanged, request } = this;
    const { entries: _entries, ...options } = this.setup;
    const [first, second] = this.ledger.spend;
    const promptChanged = this.promptChanges.length > 0;
    return {
      id,
      startedAt,
      fighters: bySide((side) => identities[side].name),
      fighterKeys: bySide((side) => identities[side].key),
      ...outcomeOf({ state: this.state(), voided, identities, promptChanged, speedChanged }),
      ...options,
      rulesVersion: this.engine.rulesVersion,
      frames,
      lateFrames: this.pacer.lateFrames,
      costUsd: addCosts(first.costUsd, second.costUsd),
      series: request.series ?? null,
    };
  }

  private record(summary: MatchSummary, recording: Recording | null): MatchRecord {
    const { identities, corners, matchStats, promptChanges } = this;
    const { decisions, spend } = this.ledger;
    const stats = bySide((side) =>
      matchStats.statsOf(side, decisions, spend[side], corners[side].agentPlayer?.waitingFrames ?? 0),
    );
    const sent = bySide((side) => corners[side].sent);
    return { ...summary, identities, sent, stats, decisions, timeline: matchStats.timeline, promptChanges, recording };
  }
}
