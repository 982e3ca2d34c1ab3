import { RingsideError } from '../../shared/errors';
import type { ReplyStop } from '../../shared/match';
import { splitReasoning } from '../../shared/reasoning';
import type { Question } from './agent';
import type { Patience } from './patience';
import type { ReplyParser } from './reply/parser';
import type { AgentRequest, Closing, Reply } from './request';
import { type Retrying, untilAnswered } from './retries';
import type { Sender } from './sender';

/** A warm-up that has named a move has shown all that it can once the model has talked for this long. */
const LONGEST_TALK_MS = 5000;
/** One reply that holds nothing may be chance. */
const MOST_BLANK_REPLIES = 3;

export interface Heard extends Reply {
  /** By the token cap. */
  cutOff: boolean;
}

export interface WarmUp extends Retrying {
  question: Question;
  sender: Sender;
  patience: Patience;
  coldStartMs?: number;
  newParser(): ReplyParser;
}

/** Opens the connection, fills the provider's cache, and finds a faulty set-up before anything is at stake. */
export async function warmUp(parts: WarmUp): Promise<Reply> {
  const { question, sender, patience, signal } = parts;
  const silenceLimitMs = patience.firstLimitMs(parts.coldStartMs);
  const enough = ({ firstMoveMs, firstTokenMs, elapsedMs }: AgentRequest): boolean =>
    firstMoveMs !== null && elapsedMs - (firstTokenMs ?? 0) > LONGEST_TALK_MS;
  let stop: ReplyStop | undefined;
  const onClose = (closing: Closing): void => {
    stop = closing.stop;
  };
  return untilHeard(async () => {
    const reply = await sender.ask(question, { parser: parts.newParser(), silenceLimitMs, onClose }, signal, enough);
    return { ...reply, cutOff: stop === 'length' };
  }, parts);
}

/** Repeats a first request until the model has had its say. Rejects with what is wrong in its set-up. */
export async function untilHeard(ask: () => Promise<Heard>, parts: Retrying & { patience: Patience }): Promise<Reply> {
  for (let replies = 1; ; replies++) {
    const reply = await untilAnswered(ask, parts);
    parts.patience.learn(reply.firstTokenMs ?? 0);
    const fault = setupFaultIn(reply);
    if (!fault) return reply;
    if (replies === MOST_BLANK_REPLIES) throw fault;
  }
}

/** Why a reply could not have held a move, whatever the model meant. Null when the model had its say. */
function setupFaultIn({ moves, refusal, reply, reasoning, cutOff }: Heard): RingsideError | null {
  if (moves.length > 0 || refusal) return null;
  if (cutOff)
    return new RingsideError(
      'Its replies reach the token cap before they name a move.',
      "Raise the fighter's token cap, or give it a reasoning level, which adds room to think.",
    );
  const inline = splitReasoning(reply);
  if (inline.answer.trim()) return null;
  if ((reasoning + inline.reasoning).trim())
    return new RingsideError(
      'Its replies are all reasoning, with no answer.',
      "Turn the server's reasoning parser off, or choose the one that fits this model.",
    );
  return new RingsideError('Its replies are empty.', "Check the model's chat template and stop words on the server.");
}
