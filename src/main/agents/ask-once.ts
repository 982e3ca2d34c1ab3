import { UsageError } from '../../shared/errors';
import type { Entry } from '../../shared/fighter';
import { parseSpec } from '../../shared/fighter-spec';
import type { RenderedPrompt, SentSettings } from '../../shared/match';
import { type Move, type MoveSet, moveNames } from '../../shared/moves';
import { orderLine } from '../../shared/order-log';
import type { Settings } from '../../shared/settings';
import { NO_SPEND } from '../../shared/spend';
import type { Budget } from '../match/budget';
import { takeServers } from '../match/crowding';
import type { Picture } from '../match/game';
import { samplingOf } from '../match/identity';
import type { Model, ModelProvider } from '../match/model';
import type { Arena } from '../match/running-match';
import type { Time } from '../match/time';
import { modelQuestion } from './model-agent';
import { withOrdersRead, writtenOrders } from './orders/read-orders';
import { Patience } from './patience';
import { ReplyParser } from './reply/parser';
import type { Closing, Reply } from './request';
import { Sender } from './sender';

export interface AskingDeps {
  models: ModelProvider;
  arena: Pick<Arena, 'running'>;
  time: Time;
  settings(): Settings;
}

export interface SingleQuestion {
  entry: Entry;
  prompt: RenderedPrompt;
  /** Left out when the answer is free text. */
  offered?: readonly Move[];
  moveSet?: MoveSet;
  picture?: Picture;
  budget?: Budget;
  signal?: AbortSignal;
}

export type Answer = Omit<Reply, 'fault' | 'interrupted'> & Closing & { sent: SentSettings; orders?: string[] };

/** One turn outside a match. Rejects with the provider's fault, or with the signal's reason. */
export async function askOnce(
  { models, arena, time, settings }: AskingDeps,
  { entry, prompt, offered, moveSet, picture, budget, signal = new AbortController().signal }: SingleQuestion,
): Promise<Answer> {
  const spec = parseSpec(entry.spec);
  if (spec.kind !== 'model') throw new UsageError(`${entry.spec} is not a model.`, 'Choose a model to ask.');
  const sampling = samplingOf(entry);
  models.check(spec, sampling);
  const release = takeServers(models, arena.running(), { entries: [entry], timed: false });
  const sender = new Sender({ time, playTime: time, budget });
  let model: Model | undefined;
  try {
    model = await models.open(spec, sampling, signal);
    const ordersFrom = spec.orders ? moveSet : undefined;
    const form = ordersFrom ? ({ legalMoves: moveNames(ordersFrom), orders: 'all' } as const) : { legalMoves: offered };
    const question = modelQuestion(model, prompt, form, picture && (async () => picture));
    const patience = new Patience(sampling.reasoning, settings().firstTokenTimeoutSeconds);
    let closing: Closing = { ...NO_SPEND, stop: 'interrupted' };
    const options = {
      parser: moveSet && !ordersFrom ? new ReplyParser({ moveSet, offered }) : undefined,
      silenceLimitMs: patience.firstLimitMs(model.coldStartMs),
      onClose(closed: Closing): void {
        closing = closed;
      },
    };
    const { fault, interrupted: _interrupted, ...reply } = await sender.ask(question, options, signal);
    if (fault) throw fault;
    const answer = { ...reply, ...closing, sent: model.sent };
    if (!ordersFrom) return answer;
    const { orders, ...read } = withOrdersRead(answer, ordersFrom, closing.stop);
    return { ...read, orders: writtenOrders(orders).map(orderLine) };
  } finally {
    sender.hangUp();
    model?.close();
    release();
  }
}
