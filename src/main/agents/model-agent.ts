import type { PromptVersion, View } from '../../shared/fighter';
import type { RenderedPrompt, Situation } from '../../shared/match';
import { compilePrompt } from '../../shared/prompts/template';
import { turnForView } from '../../shared/prompts/vision';
import { startsInReasoning } from '../../shared/reasoning';
import type { PictureEncoder } from '../match/game';
import { type Model, ModelError } from '../match/model';
import type { Seat } from '../match/player';
import { sleep, type Time } from '../match/time';
import { type RequestParts, type RequestResult, sendRequest } from './request';
import { Retries } from './retries';

/** A warm-up has shown all that it can once the model has talked for this long. */
const LONGEST_WARM_UP_REPLY_MS = 5000;

export interface ModelAgentParts {
  model: Model;
  view: View;
  prompt: PromptVersion;
  pictures: PictureEncoder;
  time: Time;
  silenceLimitMs: number;
}

export interface WarmUp {
  situation: Situation;
  signal: AbortSignal;
  maySpend(): boolean;
  onAttempt(result: RequestResult): void;
  onRetry(cause: string): void;
}

/** Turns the moment into a request for one fighter's model. */
export class ModelAgent {
  private template: ReturnType<typeof compilePrompt>;
  private system = '';
  private startsInReasoning = false;

  constructor(
    private readonly seat: Seat,
    private readonly parts: ModelAgentParts,
  ) {
    this.template = compilePrompt(parts.prompt.source);
  }

  setPrompt(prompt: PromptVersion): void {
    this.template = compilePrompt(prompt.source);
  }

  requestFor(situation: Situation): Omit<RequestParts, 'onEnd'> {
    const { model, view, pictures, time, silenceLimitMs } = this.parts;
    return {
      model,
      time,
      silenceLimitMs,
      prompt: this.render(situation),
      picture: view === 'vision' ? pictures.encode(this.seat.game.frame()) : undefined,
      offered: [...situation.moves, ...situation.powerMoves],
      moveSet: this.seat.game.characters[this.seat.side].moves,
      startsInReasoning: this.startsInReasoning,
    };
  }

  /** Opens the connection, fills the provider's cache, and finds a wrong key before anything is at stake. */
  async warmUp({ situation, signal, maySpend, onAttempt, onRetry }: WarmUp): Promise<void> {
    const { time, model } = this.parts;
    const silenceLimitMs = Math.max(this.parts.silenceLimitMs, model.coldStartMs ?? 0);
    const retries = new Retries(time);
    while (maySpend()) {
      const enough = new AbortController();
      let cancelTimer: (() => void) | undefined;
      const onChunk = (): void => {
        cancelTimer ??= time.after(LONGEST_WARM_UP_REPLY_MS, () => enough.abort());
      };
      const result = await sendRequest(
        { ...this.requestFor(situation), silenceLimitMs, onChunk },
        AbortSignal.any([signal, enough.signal]),
      );
      cancelTimer?.();
      onAttempt(result);
      this.startsInReasoning = startsInReasoning(result.reply);
      if (!result.fault) return;
      const delay = retries.after(result.fault);
      if (delay instanceof ModelError) throw delay;
      onRetry(result.fault.message);
      await sleep(time, delay, signal);
      signal.throwIfAborted();
    }
  }

  private render(situation: Situation): RenderedPrompt {
    const { system, turn } = this.template.render(situation);
    // A match's decisions share one copy of the long text.
    if (system !== this.system) this.system = system;
    const { game, side } = this.seat;
    return { system: this.system, turn: turnForView(turn, this.parts.view, game.appearance(side)) };
  }
}
