// biome-ignore lint/style/noRestrictedImports: bots are about to come from the game's module.
import { createBot } from '../../games/bots/bot';
import type { FighterSpec, Identity } from '../../shared/fighter';
import type { SentSettings } from '../../shared/match';
import { DEFAULT_PROMPT } from '../../shared/prompts/shipped';
import type { Settings } from '../../shared/settings';
import type { PictureEncoder } from './game';
import { parseSpec, samplingOf } from './identity';
import type { Model, ModelProvider } from './model';
import type { Player, Seat } from './player';
import { createHumanPlayer } from './players/human';
import { ModelLine } from './players/model-line';
import { ModelPlayer, type Referee } from './players/model-player';

interface CornerParts {
  models: ModelProvider;
  pictures: PictureEncoder;
  settings(): Settings;
}

/** Gets one fighter, of whatever kind, into a match and out again. */
export class Corner {
  modelPlayer: ModelPlayer | null = null;
  human: ReturnType<typeof createHumanPlayer> | null = null;
  private readonly spec: FighterSpec;
  private model: Model | null = null;

  constructor(
    private readonly parts: CornerParts,
    private readonly identity: Identity,
  ) {
    this.spec = parseSpec(identity.entry.spec);
  }

  get sent(): SentSettings | null {
    return this.model?.sent ?? null;
  }

  async connect(signal: AbortSignal): Promise<void> {
    if (this.spec.kind === 'model')
      this.model = await this.parts.models.open(this.spec, samplingOf(this.identity.entry), signal);
  }

  sitDown(seat: Seat, referee: Referee, seed: number): Player {
    const { spec, model, parts } = this;
    if (spec.kind === 'bot') return createBot(spec.bot, seat, seed);
    if (spec.kind === 'model' && model) {
      const line = new ModelLine(seat, {
        model,
        view: spec.view,
        prompt: this.identity.entry.prompt ?? DEFAULT_PROMPT,
        pictures: parts.pictures,
        clock: referee.clock,
        silenceLimitMs: parts.settings().firstTokenTimeoutSeconds * 1000,
      });
      this.modelPlayer = new ModelPlayer(seat, line, referee);
      return this.modelPlayer;
    }
    this.human = createHumanPlayer(seat);
    return this.human;
  }

  async warmUp(signal: AbortSignal, onProgress: (detail: string) => void): Promise<void> {
    await this.modelPlayer?.warmUp(signal, (cause) => onProgress(`Trying ${this.identity.name} again: ${cause}`));
  }

  close(): void {
    this.modelPlayer?.stop();
    this.model?.close();
  }
}
