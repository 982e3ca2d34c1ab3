import { availableParallelism } from 'node:os';
import { GAMES } from '../../../games/registry';
import type { Identity, ModelSpec } from '../../../shared/fighter';
import { parseSpec } from '../../../shared/fighter-spec';
import { FRAME_MS, type GameId } from '../../../shared/game';
import { groupBy } from '../../../shared/group-by';
import type { MatchOptions } from '../../../shared/match';
import type { Format } from '../../../shared/tournament';
import type { Budget } from '../../match/budget';
import type { GameProvider } from '../../match/game';
import { engineFor } from '../../match/game';
import type { ModelLane, ModelProvider } from '../../match/model';
import type { Arena, RunningMatch } from '../../match/running-match';
import type { Time } from '../../match/time';
import { findSlots, oneAtATime } from './server-slots';

const DEFAULT_CONCURRENCY = 96;
/** Adaptive pairing learns only from matches that have ended, so it plays in this many waves, unless they are small. */
const ADAPTIVE_WAVES = { count: 4, smallest: 32 };

/** One burst of throttling strikes many matches, and should halve a limit only once. */
const BACK_OFF_GAP_MS = 5000;
const TICK_MS = { live: 100, paused: 20 };
const TICKS_REMEMBERED = 20;
const LATE_TICKS_TOLERATED = 1;
/** Lateness with this few matches is another program's doing, and waiting would not mend it. */
const MATCHES_ALWAYS_ALLOWED = 4;
/** Bots never wait, so a second match gains only the time in which the first is being stored. */
const FLAT_OUT_MATCHES = { alone: 8, besideModels: 1 };

/** A trained policy can fill a processor. */
const PROGRAMS: ModelLane = { id: 'program', name: 'programs', slots: Math.max(2, availableParallelism()) };

export interface AdmissionDeps {
  arena: Pick<Arena, 'running'>;
  models: Pick<ModelProvider, 'lane'>;
  games: Record<GameId, Pick<GameProvider, 'id' | 'capacity'>>;
  time: Time;
}

export function modelOf(fighter: Identity): ModelSpec | null {
  const spec = parseSpec(fighter.entry.spec);
  return spec.kind === 'model' ? spec : null;
}

export interface AdmissionPlan {
  field: readonly Identity[];
  options: MatchOptions;
  format: Format;
  matches: number;
  /** Null leaves it to the machine and the providers. */
  concurrency: number | null;
}

export function defaultConcurrency(format: Format, matches: number): number {
  // A small second wave learns little, and would keep everyone waiting for a whole match more.
  if (format !== 'adaptive' || matches <= 1.5 * ADAPTIVE_WAVES.smallest) return DEFAULT_CONCURRENCY;
  return Math.min(DEFAULT_CONCURRENCY, Math.max(ADAPTIVE_WAVES.smallest, Math.ceil(matches / ADAPTIVE_WAVES.count)));
}

/** Halves under trouble, and grows back by one for each match that ends well. */
class Limit {
  private value: number;
  private backedOffAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly most: number) {
    this.value = most;
  }

  /** Anything may run alone, or a server with one slot could never hold a match between two of its models. */
  admits(inUse: number, more: number): boolean {
    return inUse === 0 || inUse + more <= this.value;
  }

  backOff(inUse: number, now: number): void {
    if (now - this.backedOffAt < BACK_OFF_GAP_MS) return;
    this.backedOffAt = now;
    this.value = Math.ceil(Math.min(this.value, inUse) / 2);
  }

  grow(): void {
    this.value = Math.min(this.most, this.value + 1);
  }
}

/** Decides when one more match may start. Matches that others started count against engines and providers too. */
export class Admission {
  private readonly options: MatchOptions;
  private readonly field: readonly Identity[];
  private readonly concurrency: number;
  private readonly overall: Limit;
  private readonly limits = new Map<string, Limit>();
  private readonly lanes = new Map<string, ModelLane | null>();
  private readonly loads = new WeakMap<RunningMatch, { game: GameId; fighters: readonly Identity[] }>();
  private readonly lateTicks: boolean[] = [];
  private readonly flatOutLimit: number;
  private startedThisTick = false;

  constructor(
    private readonly deps: AdmissionDeps,
    { options, field, format, matches, concurrency }: AdmissionPlan,
  ) {
    this.options = options;
    this.field = field;
    this.concurrency = concurrency ?? defaultConcurrency(format, matches);
    this.overall = new Limit(this.concurrency);
    this.flatOutLimit = this.isFlatOut(field) ? FLAT_OUT_MATCHES.alone : FLAT_OUT_MATCHES.besideModels;
  }

  /** How many matches can be expected to run at once, when fighters are paired evenly. */
  get width(): number {
    const byLane = this.field.map((fighter) => {
      const lane = this.laneOf(fighter);
      return lane ? lane.slots / ((2 * this.countOn(lane, this.field)) / this.field.length) : this.concurrency;
    });
    return Math.max(1, Math.min(this.concurrency, engineFor(this.deps.games, this.options).capacity(), ...byLane));
  }

  /** Only the built-in game can play bots faster than the clock. */
  isFlatOut(fighters: readonly Identity[]): boolean {
    return GAMES[this.options.game].engines.length === 0 && fighters.every((fighter) => fighter.kind === 'bot');
  }

  /** Measures each server whose slots are unknown. `ask` gives the time of one request, or null if it failed. */
  async measureServers(ask: (fighter: Identity) => Promise<number | null>, matches: number): Promise<void> {
    const atOnce = Math.min(this.concurrency, matches);
    const byLane = groupBy(this.field, (fighter) => this.laneOf(fighter));
    const measuring = [...byLane].map(async ([lane, [fighter, second]]) => {
      const most = atOnce * (second ? 2 : 1);
      // Measuring a server that is in use would slow the matches on it.
      if (!lane?.guessed || !fighter || most < 2 || this.inUse(lane) > 0) return;
      const slots = await findSlots(() => ask(fighter), most, this.options.clock === 'live');
      if (slots === null) return;
      lane.slots = slots;
      this.limits.delete(lane.id);
    });
    await Promise.all(measuring);
  }

  /** Two fighters on a server with one slot take turns, so that neither's wait counts as its reaction. */
  budgetOf(fighters: readonly Identity[], budget: Budget): Budget {
    const [first, second] = fighters.map((fighter) => this.laneOf(fighter));
    return first?.slots === 1 && first.id === second?.id ? oneAtATime(budget) : budget;
  }

  /** Lets one match in at each tick, and notes how late the ticks come. The result stops it. */
  ramp(onTick: () => void): () => void {
    const { time } = this.deps;
    const tickMs = TICK_MS[this.options.clock];
    const schedule = (): (() => void) => {
      const due = time.now() + tickMs;
      return time.after(tickMs, () => {
        this.lateTicks.push(time.now() - due > FRAME_MS);
        if (this.lateTicks.length > TICKS_REMEMBERED) this.lateTicks.shift();
        this.startedThisTick = false;
        cancel = schedule();
        onTick();
      });
    };
    let cancel = schedule();
    return () => cancel();
  }

  /** Whether any match at all could start beside `ours`. */
  hasRoom(ours: number): boolean {
    if (this.startedThisTick || !this.overall.admits(ours, 1)) return false;
    if (ours >= MATCHES_ALWAYS_ALLOWED && this.clockSlipping) return false;
    const { game } = this.options;
    return (
      this.runningLoads().filter((load) => load.game === game).length <
      engineFor(this.deps.games, this.options).capacity()
    );
  }

  admits(fighters: readonly Identity[]): boolean {
    if (this.isFlatOut(fighters)) {
      return this.runningLoads().filter((load) => this.isFlatOut(load.fighters)).length < this.flatOutLimit;
    }
    return fighters.every((fighter) => {
      const lane = this.laneOf(fighter);
      return !lane || this.limitOf(lane).admits(this.inUse(lane), this.countOn(lane, fighters));
    });
  }

  started(fighters: readonly Identity[]): void {
    this.startedThisTick = !this.isFlatOut(fighters);
  }

  endedWell(fighters: readonly Identity[]): void {
    this.overall.grow();
    for (const lane of fighters.map((fighter) => this.laneOf(fighter))) if (lane) this.limitOf(lane).grow();
  }

  throttled(fighter: Identity): void {
    const lane = this.laneOf(fighter);
    if (lane) this.limitOf(lane).backOff(this.inUse(lane), this.deps.time.now());
  }

  overloaded(ours: number): void {
    this.overall.backOff(ours, this.deps.time.now());
  }

  private get clockSlipping(): boolean {
    if (this.options.clock !== 'live' || this.isFlatOut(this.field)) return false;
    return this.lateTicks.filter(Boolean).length > LATE_TICKS_TOLERATED;
  }

  private runningLoads(): { game: GameId; fighters: readonly Identity[] }[] {
    return this.deps.arena.running().map((match) => {
      const known = this.loads.get(match);
      if (known) return known;
      const { setup, identities } = match.snapshot();
      const load = { game: setup.game, fighters: identities };
      this.loads.set(match, load);
      return load;
    });
  }

  private inUse(lane: ModelLane): number {
    return this.runningLoads().reduce((total, load) => total + this.countOn(lane, load.fighters), 0);
  }

  private countOn(lane: ModelLane, fighters: readonly Identity[]): number {
    return fighters.filter((fighter) => this.laneOf(fighter)?.id === lane.id).length;
  }

  private laneOf(fighter: Identity): ModelLane | null {
    if (!this.lanes.has(fighter.key)) {
      const model = modelOf(fighter);
      this.lanes.set(fighter.key, model ? this.deps.models.lane(model) : fighter.kind === 'program' ? PROGRAMS : null);
    }
    return this.lanes.get(fighter.key) ?? null;
  }

  private limitOf(lane: ModelLane): Limit {
    const limit = this.limits.get(lane.id) ?? new Limit(lane.slots);
    this.limits.set(lane.id, limit);
    return limit;
  }
}
