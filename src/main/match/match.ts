import { randomBytes } from 'node:crypto';
import { version as appVersion } from '../../../package.json';
import { rulesOnClock } from '../../shared/clocks';
import type { HumanInput } from '../../shared/controls';
import { describeError, UsageError } from '../../shared/errors';
import type { Identity, PromptVersion } from '../../shared/fighter';
import { givesOrders } from '../../shared/fighter-spec';
import {
  bySide,
  type GameFrame,
  type GameId,
  type GameState,
  otherSide,
  type Pair,
  SIDES,
  type Side,
} from '../../shared/game';
import type {
  MatchEvent,
  MatchRecord,
  MatchSetup,
  MatchSnapshot,
  MatchStatus,
  MatchSummary,
  PromptChange,
  Recording,
  Situation,
  Spend,
} from '../../shared/match';
import type { Settings } from '../../shared/settings';
import { addCosts } from '../../shared/spend';
import { hasNextRound } from '../agents/orders/cadence';
import type { OrdersServices } from '../agents/orders/orders-player';
import type { ProgramLauncher } from '../agents/program-agent';
import { Sender } from '../agents/sender';
import { situationOf } from '../agents/situation';
import { Announcer } from './announcer';
import { type Budget, OverBudget } from './budget';
import { castOf } from './cast';
import { Corner } from './corner';
import { type Engine, engineFor, type Game, type GameProvider, type PictureEncoder, readonlyGame } from './game';
import { playGame } from './game-loop';
import { Gate } from './gate';
import { Ledger } from './ledger';
import { MatchStats } from './match-stats';
import type { ModelProvider } from './model';
import { outcomeOf } from './outcome';
import { overspentWhileBehind } from './overspending';
import { Pacer, paceOf, scoresLatency } from './pacer';
import { PausableTime } from './pausable-time';
import type { Seat } from './player';
import type { MatchRequest, MatchStore, RunningMatch } from './running-match';
import type { Time } from './time';
import { MatchVoided } from './void';

const DECISIONS_IN_SNAPSHOT = 60;
/** How long the end of a match waits for the usage of replies that are still streaming. */
const LAST_USAGE_WAIT_MS = { watched: 3000, unwatched: 30_000 };

export interface MatchParts {
  games: Readonly<Record<GameId, GameProvider>>;
  models: ModelProvider;
  programs: ProgramLauncher;
  pictures: PictureEncoder;
  store: { matches: MatchStore };
  time: Time;
  settings(): Settings;
  /** Rejects with OverBudget when the match cannot be afforded. */
  budgetFor(request: MatchRequest, identities: Pair<Identity>, signal: AbortSignal): Promise<Budget>;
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
  private readonly ledger = new Ledger();
  private readonly senders: Sender[] = [];
  private readonly playTime: PausableTime;
  private readonly pacer: Pacer;
  private readonly corners: Pair<Corner>;
  private readonly engine: Engine;
  private game: Game | null = null;
  private playing = false;
  private frames = 0;
  private speedChanged = false;
  private stopped = false;
  private releasePause: (() => void) | null = null;

  constructor(
    private readonly parts: MatchParts,
    private readonly request: MatchRequest,
    private readonly identities: Pair<Identity>,
  ) {
    this.playTime = new PausableTime(parts.time);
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
      orders: bySide((side) => ledger.ordersOf(side)),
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
    this.playTime.setPaused(paused);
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
    this.stopped = true;
    if (!this.playing) this.hangUp();
  }

  setSpeed(speed: number): void {
    this.pacer.speed = speed;
    this.speedChanged ||= speed !== 1;
    this.announcer.emit({ type: 'speed', speed });
  }

  setPrompt(side: Side, prompt: PromptVersion): void {
    if (this.scope.signal.aborted || !this.corners[side].setPrompt(prompt)) {
      throw new UsageError('No model is fighting in that corner now.', 'Apply the prompt while a model fights.');
    }
    const change = { side, frame: this.frames, label: prompt.label };
    this.promptChanges.push(change);
    this.announcer.emit({ type: 'prompt-changed', change });
  }

  input(side: Side, input: HumanInput): void {
    this.corners[side].human?.input(input);
  }

  private get setup(): MatchSetup {
    const { game, clock, rounds, roundSeconds, superArt, seed, entries } = this.request;
    return {
      game,
      ...(this.engine.id && { engine: this.engine.id }),
      clock,
      rounds,
      roundSeconds,
      superArt,
      seed,
      entries,
    };
  }

  private async run(): Promise<MatchRecord> {
    let voided: MatchVoided | null = null;
    try {
      await this.play();
    } catch (error) {
      const cause = error instanceof OverBudget ? 'budget' : this.game ? 'engine' : 'setup';
      this.scope.abort(error instanceof MatchVoided ? error : new MatchVoided(cause, describeError(error)));
      voided = this.scope.signal.reason;
    }
    this.playing = false;
    this.scope.abort();
    await this.closeCorners();

    const summary = this.summarise(voided);
    const record = this.record(summary, (await this.game?.close()) ?? null);
    const ended = { state: 'ended', summary, stats: record.stats } as const;
    await this.parts.store.matches.save(record).finally(() => {
      this.announcer.setStatus(ended);
      return Promise.all(this.corners.map(({ program }) => program?.close()));
    });
    return record;
  }

  private async closeCorners(): Promise<void> {
    for (const { agentPlayer } of this.corners) agentPlayer?.endRound();
    const waitMs = LAST_USAGE_WAIT_MS[this.request.watched ? 'watched' : 'unwatched'];
    const cancel = this.parts.time.after(waitMs, () => this.hangUp());
    if (this.stopped) this.hangUp();
    await Promise.all(this.senders.map((sender) => sender.idle()));
    cancel();
    for (const corner of this.corners) corner.close();
  }

  private hangUp(): void {
    for (const sender of this.senders) sender.hangUp();
  }

  private async play(): Promise<void> {
    const { gate, pacer, matchStats, corners } = this;
    const { signal } = this.scope;
    const onProgress = (detail: string): void => this.announcer.setStatus({ state: 'preparing', detail });
    const budget = await this.parts.budgetFor(this.request, this.identities, signal);
    await this.inBothCorners((corner) => corner.connect(signal, this.playTime));
    for (const side of SIDES) {
      const { program } = corners[side];
      program?.startMatch(side, this.request, this.identities[otherSide(side)].name);
      if (program) this.announcer.subscribe((event) => program.follow(event));
    }
    const game = await this.engine.open({
      ...this.setup,
      ...castOf(this.setup),
      matchId: this.id,
      signal,
      onProgress,
    });
    this.game = game;
    pacer.framesPerSecond = game.framesPerSecond ?? pacer.framesPerSecond;

    const players = bySide((side) =>
      corners[side].sitDown(this.seatOf(game, side), this.servicesFor(game, side, budget), this.request.seed),
    );
    if (corners.some((corner) => corner.agentPlayer))
      onProgress(
        this.request.entries.some(({ spec }) => givesOrders(spec)) ? 'Waiting for opening orders' : 'Warming up',
      );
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
      SIDES.map((side) => prepare(this.corners[side]).catch((error: unknown) => this.blame(side, 'setup', error))),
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

  private servicesFor(game: Game, side: Side, budget: Budget): OrdersServices {
    const times = { time: this.parts.time, playTime: this.playTime };
    const sender = new Sender({ ...times, budget, onSpend: (spend) => this.charge(side, spend) });
    this.senders.push(sender);
    return {
      ...times,
      sender,
      clock: this.request.clock,
      scoresLatency: scoresLatency(this.request),
      frame: () => this.frames,
      frameMs: () => this.pacer.frameMs,
      situation: () => this.situation(game, side),
      openDecision: (state, prompt) => this.ledger.openDecision(side, this.frames, state, prompt),
      hasNextRound: () => hasNextRound(game.state, this.request.rounds),
      logOrder: (news) => {
        const event = { ...news, side, frame: this.frames };
        this.ledger.orderLog.push(event);
        this.announcer.emit({ type: 'order', event });
      },
      emit: this.announcer.emit,
      hold: (status) => this.gate.hold(status),
      fail: (error) => this.blame(side, 'provider', error),
    };
  }

  private situation(game: Game, side: Side): Situation {
    const { speaks = false } = this.identities[side].entry;
    return { ...situationOf(game, side, this.request, this.matchStats), ...this.ledger.memoryOf(side), speaks };
  }

  private charge(side: Side, spend: Spend): void {
    this.announcer.emit({ type: 'spend', side, spend, total: this.ledger.charge(side, spend) });
  }

  private blame(side: Side, cause: 'setup' | 'provider', error: unknown): void {
    const reason = describeError(error);
    if (error instanceof OverBudget) this.scope.abort(new MatchVoided('budget', reason));
    else this.scope.abort(new MatchVoided(cause, `${this.identities[side].name}: ${reason}`, side));
  }

  private overspender(): Side | undefined {
    const { game, frames: frame, ledger } = this;
    if (!game) return undefined;
    return SIDES.find((side) =>
      overspentWhileBehind(side, { situation: this.situation(game, side), frame }, ledger.decisions),
    );
  }

  /** A program has no provider to blame. */
  private failedProgram(voided: MatchVoided | null): Side | undefined {
    return SIDES.find((side) => voided?.voidCause === 'provider' && voided.side === side && this.corners[side].program);
  }

  private announceHolds(): void {
    if (this.playing) this.announcer.showHolds(this.gate.reasons);
  }

  private summarise(voided: MatchVoided | null): MatchSummary {
    const { id, startedAt, identities, frames, speedChanged, request, game } = this;
    const { entries: _entries, ...options } = this.setup;
    const [first, second] = this.ledger.spend;
    const promptChanged = this.promptChanges.length > 0;
    const forfeits = voided?.voidCause === 'budget' ? this.overspender() : this.failedProgram(voided);
    return {
      id,
      startedAt,
      fighters: bySide((side) => identities[side].name),
      fighterKeys: bySide((side) => identities[side].key),
      ...outcomeOf({ state: this.state(), voided, forfeits, identities, promptChanged, speedChanged }),
      ...options,
      rulesVersion: rulesOnClock(this.engine.rulesVersion, request.clock),
      frames,
      lateFrames: this.pacer.lateFrames,
      costUsd: addCosts(first.costUsd, second.costUsd),
      estimated: first.estimated || second.estimated,
      appVersion,
      ...(this.engine.id && { engine: this.engine.id }),
      ...(game && { characters: bySide((side) => game.characters[side].id) }),
      finalHealth: this.matchStats.finalHealth,
      ...(game && { framesPerStep: game.framesPerStep }),
      fingerprint: this.matchStats.fingerprint(identities[0].key < identities[1].key ? 0 : 1, frames),
      series: request.series ?? null,
    };
  }

  private record(summary: MatchSummary, recording: Recording | null): MatchRecord {
    const { identities, corners, matchStats, promptChanges } = this;
    const { decisions, spend, orderLog } = this.ledger;
    const stats = bySide((side) =>
      matchStats.statsOf(side, decisions, spend[side], corners[side].agentPlayer?.waitingFrames ?? 0),
    );
    const sent = bySide((side) => corners[side].sent);
    return {
      ...summary,
      identities,
      sent,
      stats,
      decisions,
      timeline: matchStats.timeline,
      promptChanges,
      ...(orderLog.length > 0 && { orderLog }),
      recording,
    };
  }
}
