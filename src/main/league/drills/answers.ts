import { setMaxListeners } from 'node:events';
import type { Drill } from '../../../shared/drills';
import type { Entry, ModelSpec } from '../../../shared/fighter';
import { givesOrders, parseSpec } from '../../../shared/fighter-spec';
import type { Situation, Spend } from '../../../shared/match';
import { type Move, moveNames } from '../../../shared/moves';
import type { Orders } from '../../../shared/orders';
import { compileFor } from '../../../shared/prompts/fighter-prompt';
import { renderScene } from '../../../shared/studio';
import type { Question } from '../../agents/agent';
import type { AskingDeps } from '../../agents/ask-once';
import { modelQuestion } from '../../agents/model-agent';
import { readOrders } from '../../agents/orders/read-orders';
import { Patience } from '../../agents/patience';
import { ProgramAgent, type ProgramLauncher } from '../../agents/program-agent';
import { ReplyParser } from '../../agents/reply/parser';
import type { Closing, Reply } from '../../agents/request';
import { untilAnswered } from '../../agents/retries';
import { Sender } from '../../agents/sender';
import { offeredIn } from '../../agents/situation';
import { type Heard, untilHeard } from '../../agents/warm-up';
import type { Budget } from '../../match/budget';
import { takeServers } from '../../match/crowding';
import type { PictureEncoder } from '../../match/game';
import { samplingOf } from '../../match/identity';
import type { Model } from '../../match/model';

/** Enough for 120 replies of two seconds each to come within ten. */
export const MOST_AT_ONCE = 32;

export interface AnsweringDeps extends AskingDeps {
  pictures: PictureEncoder;
  programs: ProgramLauncher;
}

export interface Asking {
  entry: Entry;
  budget: Budget;
  signal: AbortSignal;
  onSpend(spend: Spend): void;
  onAnswer(): void;
}

export interface Written {
  turn: string;
  reply: string;
  choice: { moves: readonly Move[] } | { orders: Orders };
}

/** One line to the fighter, which carries one request at a time. */
interface Line {
  coldStartMs?: number;
  question(drill: Drill): Question;
}

/** A fighter that gives orders is asked as it is before a match, with none in force. */
function situationFor({ spec }: Entry, { situation }: Drill): Situation {
  return givesOrders(spec) ? { ...situation, orders: [] } : situation;
}

/** The first drill goes alone, since it fills the provider's cache and shows a faulty set-up at the cost of one. */
async function askAll(
  { time, settings }: AnsweringDeps,
  drills: readonly Drill[],
  { entry, budget, onSpend, onAnswer, signal: outer }: Asking,
  { atOnce, open }: { atOnce: number; open(signal: AbortSignal): Promise<Line> },
): Promise<Written[]> {
  const failure = new AbortController();
  const signal = AbortSignal.any([outer, failure.signal]);
  setMaxListeners(0, signal);
  const sender = new Sender({ time, playTime: time, budget, onSpend });
  const patience = new Patience(samplingOf(entry).reasoning, settings().firstTokenTimeoutSeconds);
  const retrying = { playTime: time, signal, patience, onRetry() {} };
  const orders = givesOrders(entry.spec);
  const written: Written[] = [];
  const waiting = [...drills.entries()];
  // A server whose slots are not known may serve the requests one after another.
  let queueMs = 0;

  async function answerNext(
    line: Line,
    until: (ask: () => Promise<Heard>, parts: typeof retrying) => Promise<Reply>,
  ): Promise<void> {
    const next = waiting.shift();
    if (!next) return;
    const [index, drill] = next;
    const { moveSet } = drill;
    const question = line.question(drill);
    await until(async () => {
      let stop: Closing['stop'] | undefined;
      const options = {
        parser: orders ? undefined : new ReplyParser({ moveSet, offered: offeredIn(drill.situation) }),
        silenceLimitMs: patience.firstLimitMs(line.coldStartMs) + queueMs,
        onClose(closing: Closing): void {
          stop = closing.stop;
        },
      };
      const reply = await sender.ask(question, options, signal);
      const read = orders ? readOrders(reply.reply, moveSet, stop !== 'end') : undefined;
      written[index] = { turn: question.prompt.turn, reply: reply.reply, choice: read ?? reply };
      queueMs ||= reply.fault ? 0 : reply.totalMs * atOnce;
      return { ...reply, moves: read?.moves ?? reply.moves, cutOff: stop === 'length' };
    }, retrying);
    onAnswer();
  }

  try {
    const first = await open(signal);
    await answerNext(first, untilHeard);
    const work = async (_: unknown, place: number): Promise<void> => {
      try {
        const line = place === 0 ? first : await open(signal);
        while (waiting.length > 0) await answerNext(line, untilAnswered);
      } catch (error) {
        failure.abort(error);
      }
    };
    await Promise.all(Array.from({ length: Math.min(atOnce, waiting.length) }, work));
    signal.throwIfAborted();
    await sender.idle();
    return written;
  } finally {
    sender.hangUp();
  }
}

async function askModel(
  deps: AnsweringDeps,
  drills: readonly Drill[],
  asking: Asking,
  spec: ModelSpec,
): Promise<Written[]> {
  const { entry } = asking;
  const template = compileFor(entry);
  const promptOf = (drill: Drill) =>
    renderScene(template, { ...drill, situation: situationFor(entry, drill) }, spec.view);
  const release = takeServers(deps.models, deps.arena.running(), { entries: [entry], timed: false });
  const models: Model[] = [];
  const open = async (signal: AbortSignal): Promise<Line> => {
    const model = await deps.models.open(spec, samplingOf(entry), signal);
    models.push(model);
    return {
      coldStartMs: model.coldStartMs,
      question(drill) {
        const { frame, moveSet, situation } = drill;
        const form = spec.orders
          ? ({ legalMoves: moveNames(moveSet), orders: 'all' } as const)
          : { legalMoves: offeredIn(situation) };
        const draw = spec.view === 'vision' && frame ? () => deps.pictures.encode(frame) : undefined;
        return modelQuestion(model, promptOf(drill), form, draw);
      },
    };
  };
  try {
    // A prompt that fails in some situation does so before anything is spent.
    for (const drill of drills) promptOf(drill);
    return await askAll(deps, drills, asking, { atOnce: Math.min(MOST_AT_ONCE, deps.models.lane(spec).slots), open });
  } finally {
    for (const model of models) model.close();
    release();
  }
}

async function askProgram(deps: AnsweringDeps, drills: readonly Drill[], asking: Asking): Promise<Written[]> {
  const { programs, time, settings } = deps;
  const { entry } = asking;
  const agent = new ProgramAgent(entry, {
    programs,
    playTime: time,
    silenceSeconds: settings().firstTokenTimeoutSeconds,
  });
  const open = async (): Promise<Line> => ({ question: (drill) => agent.question(situationFor(entry, drill)) });
  try {
    return await askAll(deps, drills, asking, { atOnce: 1, open });
  } finally {
    await agent.close();
  }
}

/** Puts each drill to a model or a program. Rejects at the first fault that retrying does not mend. */
export function askAgent(deps: AnsweringDeps, drills: readonly Drill[], asking: Asking): Promise<Written[]> {
  const spec = parseSpec(asking.entry.spec);
  return spec.kind === 'model' ? askModel(deps, drills, asking, spec) : askProgram(deps, drills, asking);
}
