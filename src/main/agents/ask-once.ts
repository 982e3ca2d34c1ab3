import { UsageError } from '../../shared/errors';
import type { Entry } from '../../shared/fighter';
import type { RenderedPrompt, SentSettings } from '../../shared/match';
import type { Move, MoveSet } from '../../shared/moves';
import type { Settings } from '../../shared/settings';
import { takeServers } from '../match/crowding';
import type { Picture } from '../match/game';
import { parseSpec, samplingOf } from '../match/identity';
import type { Model, ModelProvider } from '../match/model';
import type { Arena } from '../match/running-match';
import type { Time } from '../match/time';
import { type RequestResult, sendRequest } from './request';

export interface AskingDeps {
  models: ModelProvider;
  arena: Pick<Arena, 'running'>;
  time: Time;
  settings(): Settings;
}

export interface Question {
  entry: Entry;
  prompt: RenderedPrompt;
  /** Left out when the answer is free text. */
  offered?: readonly Move[];
  moveSet?: MoveSet;
  picture?: Picture;
  signal?: AbortSignal;
}

export type Answer = Omit<RequestResult, 'fault' | 'interrupted'> & { sent: SentSettings };

/** One turn outside a match. Rejects with the provider's fault, or with the signal's reason. */
export async function askOnce(
  { models, arena, time, settings }: AskingDeps,
  { entry, prompt, offered, moveSet, picture, signal = new AbortController().signal }: Question,
): Promise<Answer> {
  const spec = parseSpec(entry.spec);
  if (spec.kind !== 'model') throw new UsageError(`${entry.spec} is not a model.`, 'Choose a model to ask.');
  const sampling = samplingOf(entry);
  models.check(spec, sampling);
  const release = takeServers(models, arena.running(), { entries: [entry], timed: false });
  let model: Model | undefined;
  try {
    model = await models.open(spec, sampling, signal);
    const silenceLimitMs = Math.max(settings().firstTokenTimeoutSeconds * 1000, model.coldStartMs ?? 0);
    const request = {
      model,
      time,
      prompt,
      offered,
      moveSet,
      silenceLimitMs,
      picture: picture && Promise.resolve(picture),
    };
    const { fault, interrupted, ...answer } = await sendRequest(request, signal);
    if (interrupted) throw signal.reason;
    if (fault) throw fault;
    return { ...answer, sent: model.sent };
  } finally {
    model?.close();
    release();
  }
}
