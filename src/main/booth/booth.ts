import { charactersIn } from '../../games/registry';
import type { BoothChoice, BoothSetup, BoothState } from '../../shared/booth';
import { castFrom, castIn } from '../../shared/cast';
import { UsageError } from '../../shared/errors';
import type { Identity } from '../../shared/fighter';
import { givesOrders } from '../../shared/fighter-spec';
import { bySide, type GameId, type Side } from '../../shared/game';
import { fairSpeed } from '../../shared/game-speed';
import { DEFAULT_MATCH_OPTIONS, type MatchEvent, type MatchOptions } from '../../shared/match';
import { withShortName } from '../../shared/models';
import { randomSeed } from '../../shared/random';
import type { Settings } from '../../shared/settings';
import type { WinRecord } from '../../shared/standings';
import type { Amount } from '../../shared/tournament';
import { amountOf, combine, scaled } from '../league/spending/amount';
import { SpendingLimit } from '../league/spending/budget';
import { type ForecastDeps, forecastOf } from '../league/spending/forecast';
import { LEAST_SHARE_OF_FORECAST } from '../league/spending/projection';
import { checkCast, withEngine } from '../match/cast';
import type { Engine } from '../match/game';
import type { Arena, RunningMatch } from '../match/running-match';

const VISITOR = { spec: 'human:Visitor' };

interface BoothParts extends ForecastDeps {
  arena: Arena;
  games: Record<GameId, Pick<Engine, 'id'>>;
  boards: { latencies(): Map<string, number> };
  settings(): Settings;
}

interface Opponent {
  identity: Identity;
  /** What must be left for a visitor to start on it: by its forecast, or its dearest match here. */
  needs: Amount;
  tally: WinRecord;
}

function optionsOf({ game, rounds }: BoothSetup): MatchOptions {
  return { ...DEFAULT_MATCH_OPTIONS, game, rounds };
}

/** One sitting of booth mode. Visitors choose only among what the host set up, and share one spending cap. */
export class Booth {
  private readonly budget: SpendingLimit;
  private choice: BoothChoice | null = null;
  private match: RunningMatch | null = null;

  private constructor(
    private readonly parts: BoothParts,
    private readonly setup: BoothSetup,
    private readonly opponents: readonly Opponent[],
  ) {
    const limit = { usd: parts.settings().boothBudgetUsd, tokens: setup.tokenCap };
    this.budget = new SpendingLimit({ limit, owner: 'The booth', remedy: 'Choose another opponent.' });
  }

  /** Rejects with a UsageError for a faulty opponent. */
  static async open(parts: BoothParts, setup: BoothSetup): Promise<Booth> {
    const opponents = setup.opponents.map(async (entry): Promise<Opponent> => {
      const cast = castIn(setup, entry);
      checkCast(withEngine(parts.games, optionsOf(setup)), [cast]);
      const identity = parts.arena.identify({ speaks: true, ...withShortName(cast) });
      const { spend } = await forecastOf(parts, identity, optionsOf(setup));
      return { identity, needs: scaled(spend, LEAST_SHARE_OF_FORECAST), tally: { wins: 0, losses: 0, draws: 0 } };
    });
    return new Booth(parts, setup, await Promise.all(opponents));
  }

  state(): BoothState {
    const latencies = this.parts.boards.latencies();
    const opponents = this.opponents.map((opponent) => {
      const { name, kind, entry } = opponent.identity;
      const reactionMs = latencies.get(entry.spec);
      const speed = reactionMs === undefined || givesOrders(entry.spec) ? null : fairSpeed(reactionMs);
      return { name, kind, ...opponent.tally, available: this.affords(opponent), fairSpeed: speed };
    });
    const choice = this.choice ?? { opponent: 0, side: 0, speed: opponents[0]?.fairSpeed ?? 1 };
    const { game, engine } = withEngine(this.parts.games, optionsOf(this.setup));
    const characters = charactersIn(game, engine).map(({ id }) => id);
    return { game, characters, opponents, choice, matchId: this.match?.id ?? null };
  }

  /** Ends the match that it replaces. */
  fight(choice: BoothChoice): RunningMatch {
    const opponent = this.opponents[choice.opponent];
    if (!opponent) throw new UsageError('The booth has no such opponent.');
    if (!this.affords(opponent)) throw new UsageError('The booth has reached its cap.', 'Choose another opponent.');
    this.match?.stop();
    const visitor = castIn(this.setup, { ...VISITOR, ...castFrom(choice) });
    const match = this.parts.arena.start({
      ...optionsOf(this.setup),
      seed: randomSeed(),
      entries: bySide((side) => (side === choice.side ? visitor : opponent.identity.entry)),
      speed: choice.speed,
      budget: this.budget,
    });
    this.match = match;
    this.choice = choice;
    match.subscribe((event) => this.count(event, opponent, choice.side));
    return match;
  }

  close(passcode: string): void {
    if (passcode !== this.setup.passcode) {
      throw new UsageError('That is not the passcode.', 'If it is forgotten, quit Ringside and start it again.');
    }
    this.match?.stop();
  }

  private affords({ needs }: Opponent): boolean {
    return !this.budget.shortOf(needs);
  }

  private count(event: MatchEvent, opponent: Opponent, visitor: Side): void {
    if (event.type === 'spend') {
      opponent.needs = combine(opponent.needs, amountOf(event.total), Math.max);
    } else if (event.type === 'status' && event.status.state === 'ended') {
      const { id, outcome, winner } = event.status.summary;
      if (id === this.match?.id) this.match = null;
      if (outcome !== 'void') opponent.tally[winner === null ? 'draws' : winner === visitor ? 'wins' : 'losses']++;
    }
  }
}
