import type { BoothChoice, BoothSetup, BoothState } from '../../shared/booth';
import { UsageError } from '../../shared/errors';
import type { Identity } from '../../shared/fighter';
import { parseSpec } from '../../shared/fighter-spec';
import { bySide, type Side } from '../../shared/game';
import { fairSpeed } from '../../shared/game-speed';
import { DEFAULT_MATCH_OPTIONS, type MatchEvent } from '../../shared/match';
import { withShortName } from '../../shared/models';
import { randomSeed } from '../../shared/random';
import type { Settings } from '../../shared/settings';
import type { Tally } from '../../shared/standings';
import type { ModelProvider } from './model';
import type { Arena, RunningMatch } from './running-match';

const VISITOR = { spec: 'human:Visitor' };
const ONE_REQUEST = { inputTokens: 1, outputTokens: 1 };

interface BoothParts {
  arena: Arena;
  models: Pick<ModelProvider, 'costUsd'>;
  boards: { latencies(): Map<string, number> };
  settings(): Settings;
}

interface Opponent {
  identity: Identity;
  pricing: 'free' | 'priced' | 'unknown';
  tally: Tally;
}

/** One sitting of booth mode. Visitors choose only among what the host set up, and share one spending cap. */
export class Booth {
  private readonly budgetUsd: number;
  private spentUsd = 0;
  private unpricedTokens = 0;
  private choice: BoothChoice | null = null;
  private match: RunningMatch | null = null;

  private constructor(
    private readonly parts: BoothParts,
    private readonly setup: BoothSetup,
    private readonly opponents: readonly Opponent[],
  ) {
    this.budgetUsd = parts.settings().boothBudgetUsd;
  }

  /** Rejects with a UsageError for a faulty opponent. */
  static async open(parts: BoothParts, setup: BoothSetup): Promise<Booth> {
    const opponents = setup.opponents.map(async (entry): Promise<Opponent> => {
      const identity = parts.arena.identify(withShortName(entry));
      const spec = parseSpec(entry.spec);
      const costUsd = spec.kind === 'model' ? await parts.models.costUsd(spec, ONE_REQUEST) : 0;
      const pricing = costUsd === null ? 'unknown' : costUsd > 0 ? 'priced' : 'free';
      return { identity, pricing, tally: { wins: 0, losses: 0, draws: 0 } };
    });
    return new Booth(parts, setup, await Promise.all(opponents));
  }

  state(): BoothState {
    const latencies = this.parts.boards.latencies();
    const opponents = this.opponents.map((opponent) => {
      const { name, kind, entry } = opponent.identity;
      const reactionMs = latencies.get(entry.spec);
      const speed = reactionMs === undefined ? null : fairSpeed(reactionMs);
      return { name, kind, ...opponent.tally, available: this.affords(opponent), fairSpeed: speed };
    });
    const choice = this.choice ?? { opponent: 0, side: 0, speed: opponents[0]?.fairSpeed ?? 1 };
    return { opponents, choice, matchId: this.match?.id ?? null };
  }

  /** Ends the match that it replaces. */
  fight(choice: BoothChoice): RunningMatch {
    const opponent = this.opponents[choice.opponent];
    if (!opponent) throw new UsageError('The booth has no such opponent.');
    if (!this.affords(opponent)) throw new UsageError('The booth has reached its cap.', 'Choose another opponent.');
    this.match?.stop();
    const match = this.parts.arena.start({
      ...DEFAULT_MATCH_OPTIONS,
      game: this.setup.game,
      rounds: this.setup.rounds,
      seed: randomSeed(),
      entries: bySide((side) => (side === choice.side ? VISITOR : opponent.identity.entry)),
      speed: choice.speed,
      maySpend: () => this.affords(opponent),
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

  private affords({ pricing }: Opponent): boolean {
    if (pricing === 'unknown') return this.unpricedTokens < this.setup.tokenCap;
    return pricing === 'free' || this.spentUsd < this.budgetUsd;
  }

  private count(event: MatchEvent, { tally }: Opponent, visitor: Side): void {
    if (event.type === 'spend') {
      const { costUsd, inputTokens, outputTokens } = event.spend;
      if (costUsd === null) this.unpricedTokens += inputTokens + outputTokens;
      else this.spentUsd += costUsd;
    } else if (event.type === 'status' && event.status.state === 'ended') {
      const { id, outcome, winner } = event.status.summary;
      if (id === this.match?.id) this.match = null;
      if (outcome !== 'void') tally[winner === null ? 'draws' : winner === visitor ? 'wins' : 'losses']++;
    }
  }
}
