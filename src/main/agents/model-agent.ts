import type { PromptVersion, View } from '../../shared/fighter';
import type { RenderedPrompt, SentSettings, Situation, Usage } from '../../shared/match';
import { compilePrompt } from '../../shared/prompts/template';
import { turnForView } from '../../shared/prompts/vision';
import type { Charge } from '../match/budget';
import type { Picture, PictureEncoder } from '../match/game';
import type { Model, ModelRequest } from '../match/model';
import type { Seat } from '../match/player';
import type { Agent, Question } from './agent';
import { offeredIn } from './situation';

const PLAIN_PROMPT: RenderedPrompt = { system: '', turn: 'Reply with the word OK.' };

export interface ModelAgentParts {
  model: Model;
  view: View;
  prompt: PromptVersion;
  pictures: PictureEncoder;
}

/** A model, with the prompt and the view through which it sees the fight. */
export class ModelAgent implements Agent {
  private template: ReturnType<typeof compilePrompt>;
  private system = '';

  constructor(
    private readonly seat: Seat,
    private readonly parts: ModelAgentParts,
  ) {
    this.template = compilePrompt(parts.prompt.source, undefined, parts.prompt.inheritedTurn);
  }

  get sent(): SentSettings {
    return this.parts.model.sent;
  }

  get coldStartMs(): number | undefined {
    return this.parts.model.coldStartMs;
  }

  setPrompt(prompt: PromptVersion): void {
    this.template = compilePrompt(prompt.source, undefined, prompt.inheritedTurn);
  }

  question(situation: Situation): Question {
    const { model, view, pictures } = this.parts;
    const { game, side } = this.seat;
    const { system, turn } = this.template.render(situation);
    // A match's decisions share one copy of the long text.
    if (system !== this.system) this.system = system;
    const prompt = { system: this.system, turn: turnForView(turn, view, game.appearance(side)) };
    const frame = view === 'vision' ? game.frame() : undefined;
    return modelQuestion(model, prompt, formFor(situation), frame && (() => pictures.encode(frame)));
  }

  plainQuestion(): Question {
    return modelQuestion(this.parts.model, PLAIN_PROMPT);
  }
}

type ReplyForm = Pick<ModelRequest, 'legalMoves' | 'orders'>;

/** An order is for later, so it may name a move that the meter does not yet pay for. */
function formFor(situation: Situation): ReplyForm {
  const { orders, moveFacts } = situation;
  if (!orders) return { legalMoves: offeredIn(situation) };
  return { legalMoves: moveFacts.map(({ move }) => move), orders: orders.length > 0 ? 'changes' : 'all' };
}

export function modelQuestion(
  model: Model,
  prompt: RenderedPrompt,
  form: ReplyForm = {},
  draw?: () => Promise<Picture>,
): Question {
  const priced = (usage: Usage): Charge => ({
    inputTokens: usage.inputTokens,
    outputTokens: usage.outputTokens,
    costUsd: model.costUsd(usage),
  });
  return {
    prompt,
    most: () => priced(model.mostUsage({ ...prompt, picture: draw })),
    async send(signal, onChunk) {
      const picture = draw && (await draw());
      signal.throwIfAborted();
      const { usage, stop } = await model.stream({ ...prompt, ...form, picture, signal }, onChunk);
      return { stop, spend: usage && { ...priced(usage), estimated: model.priceAssumed ?? false } };
    },
  };
}
