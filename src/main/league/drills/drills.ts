import { createHash, randomUUID } from 'node:crypto';
import { setImmediate as giveWay } from 'node:timers/promises';
import { DEFAULT_GAME, type GameId } from '../../../games/registry';
import { describeAmount } from '../../../shared/display/tournament-words';
import {
  DEFAULT_DRILL_SEED,
  DRILLS_PER_SKILL,
  type Drill,
  type DrillAnswer,
  type DrillEstimate,
  type DrillRequest,
  type DrillResult,
  type DrillSummary,
  SKILLS,
} from '../../../shared/drills';
import { UsageError } from '../../../shared/errors';
import { type BotName, type Entry, type Identity, isYardstick } from '../../../shared/fighter';
import { parseSpec } from '../../../shared/fighter-spec';
import { seededRandom } from '../../../shared/random';
import { addSpend, NO_SPEND } from '../../../shared/spend';
import { Body } from '../../agents/orders/body';
import { ReplyParser } from '../../agents/reply/parser';
import { offeredIn } from '../../agents/situation';
import { replyOf } from '../../agents/yardsticks/script-player';
import { type Budget, OverBudget } from '../../match/budget';
import type { GameProvider, PlayableDrill } from '../../match/game';
import type { Player, Seat } from '../../match/player';
import type { Arena } from '../../match/running-match';
import { NOTHING, scaled } from '../spending/amount';
import { passed, SpendingLimit } from '../spending/budget';
import { type ForecastDeps, typicalRequest } from '../spending/forecast';
import { matchLimit } from '../spending/match-budget';
import { type AnsweringDeps, askAgent, type Written } from './answers';
import { scoreDrills } from './scoring';

export interface DrillStore {
  save(result: DrillResult): Promise<void>;
  /** A fighter's latest, on these very drills if a version is given. */
  latestOf(fighterKey: string, drillsVersion?: string): DrillResult | null;
  /** Each fighter's latest, best first. */
  summaries(): Promise<DrillSummary[]>;
}

type DrillDeps = AnsweringDeps &
  Pick<ForecastDeps, 'models'> & {
    arena: Pick<Arena, 'identify'>;
    games: Record<GameId, GameProvider>;
    drillStore: DrillStore;
  };

interface Running {
  signal: AbortSignal;
  /** Whatever is spent counts there too. */
  within?: Budget;
  onAnswer?(): void;
}

export interface Drills extends Pick<DrillStore, 'summaries' | 'latestOf'> {
  list(request: Pick<DrillRequest, 'seed' | 'perSkill'>): Promise<Drill[]>;
  estimate(request: DrillRequest): Promise<DrillEstimate>;
  /** What this fighter last scored on the same drills. */
  find(request: DrillRequest): Promise<DrillResult | null>;
  /** Stores its result. Rejects, and stores nothing, if it is stopped or a drill goes unanswered. */
  run(request: DrillRequest, running: Running): Promise<DrillResult>;
}

type Mark = Omit<DrillAnswer, 'skill' | 'rightMoves'>;

function markWritten({ drill, play }: PlayableDrill, { turn, reply, choice }: Written, seed: number): Mark {
  if ('orders' in choice) {
    const obey = (seat: Seat): Player => Object.assign(new Body(seat, { seed }), { orders: choice.orders });
    return { turn, reply, ...play(obey) };
  }
  const move = choice.moves[0] ?? null;
  return { turn, reply, move, right: move !== null && drill.rightMoves.includes(move) };
}

/** A yardstick writes a reply, as a model does. The other bots act in the situation. */
function markBot(game: GameProvider, bot: BotName, playable: PlayableDrill, seed: number): Mark {
  if (!isYardstick(bot)) return { turn: '', reply: '', ...playable.play((seat) => game.bots.create(bot, seat, seed)) };
  const { situation, moveSet } = playable.drill;
  const reply = replyOf(bot, situation, seededRandom(seed));
  const parser = new ReplyParser({ moveSet, offered: offeredIn(situation) });
  parser.push(reply);
  return markWritten(playable, { turn: '', reply, choice: parser.end(false) }, seed);
}

function versionOf(drills: readonly Drill[]): string {
  const content = JSON.stringify(drills.map(({ situation, rightMoves }) => [situation, rightMoves]));
  return createHash('sha256').update(content).digest('hex').slice(0, 12);
}

export function createDrills(deps: DrillDeps): Drills {
  const { drillStore, arena } = deps;
  const game = deps.games[DEFAULT_GAME];
  let latest: { name: string; made: Promise<PlayableDrill[]> } | undefined;

  function make({
    seed = DEFAULT_DRILL_SEED,
    perSkill = DRILLS_PER_SKILL.usual,
  }: Omit<DrillRequest, 'entry'>): Promise<PlayableDrill[]> {
    const name = `${seed} ${perSkill}`;
    if (latest?.name !== name) latest = { name, made: game.drills?.(seed, perSkill) ?? Promise.resolve([]) };
    return latest.made;
  }

  const list: Drills['list'] = async (request) => (await make(request)).map(({ drill }) => drill);

  /** The drills are in the dojo, whatever character the fighter plays elsewhere. */
  function identify({ character: _character, superArt: _superArt, ...entry }: Entry): Identity {
    const spec = parseSpec(entry.spec);
    if (spec.kind === 'human' || (spec.kind === 'bot' && spec.bot === 'arcade'))
      throw new UsageError(`${entry.spec} cannot take the drills.`, 'Choose a model, a program or a bot.');
    return arena.identify(entry);
  }

  async function estimate({
    entry,
    perSkill = DRILLS_PER_SKILL.usual,
    budgetUsd,
    tokenCap,
  }: DrillRequest): Promise<DrillEstimate> {
    const fighter = identify(entry);
    const spec = parseSpec(entry.spec);
    const requests = spec.kind === 'bot' ? 0 : perSkill * SKILLS.length;
    const spend =
      spec.kind === 'model'
        ? scaled(typicalRequest(fighter, spec, await deps.models.priceOf(spec)).spend, requests)
        : NOTHING;
    const usual = matchLimit(deps.settings(), spend);
    return { requests, spend, budget: { usd: budgetUsd ?? usual.usd, tokens: tokenCap ?? usual.tokens } };
  }

  async function run(request: DrillRequest, { signal, within, onAnswer = () => {} }: Running): Promise<DrillResult> {
    const { seed = DEFAULT_DRILL_SEED, remedy = 'Raise the limit for a match in Settings.' } = request;
    const { entry, key, name, kind } = identify(request.entry);
    const { spend: expected, budget: limit } = await estimate(request);
    if (passed(limit, expected))
      throw new OverBudget(
        `The drills take about ${describeAmount(expected)}, which is over their limit, so none was sent.`,
        remedy,
      );

    const playable = await make(request);
    const drills = playable.map(({ drill }) => drill);
    const spec = parseSpec(entry.spec);
    let spend = NO_SPEND;
    const written =
      spec.kind === 'bot'
        ? []
        : await askAgent(deps, drills, {
            entry,
            signal,
            onAnswer,
            budget: new SpendingLimit({ limit, within, owner: 'This set of drills', remedy }),
            onSpend(more) {
              spend = addSpend(spend, more);
            },
          });

    const answers: DrillAnswer[] = [];
    for (const [index, each] of playable.entries()) {
      const drawSeed = seed * playable.length + index;
      const given = written[index];
      const mark = given
        ? markWritten(each, given, drawSeed)
        : markBot(game, spec.kind === 'bot' && spec.bot !== 'arcade' ? spec.bot : 'idle', each, drawSeed);
      answers.push({ skill: each.drill.skill, ...mark, rightMoves: each.drill.rightMoves });
      // A fight may be running on this thread.
      await giveWay();
    }
    const result: DrillResult = {
      id: randomUUID(),
      takenAt: new Date().toISOString(),
      fighter: { key, name, kind },
      entry,
      seed,
      drillsVersion: versionOf(drills),
      ...scoreDrills(drills, answers),
      ...spend,
      answers,
    };
    await drillStore.save(result);
    return result;
  }

  return {
    list,
    estimate,
    run,
    find: async (request) => drillStore.latestOf(identify(request.entry).key, versionOf(await list(request))),
    latestOf: drillStore.latestOf,
    summaries: drillStore.summaries,
  };
}
