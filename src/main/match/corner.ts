import { type FighterSpec, type Identity, isYardstick, type PromptVersion } from '../../shared/fighter';
import { givesOrders } from '../../shared/fighter-spec';
import type { SentSettings } from '../../shared/match';
import { defaultTurnFor, promptFor } from '../../shared/prompts/fighter-prompt';
import type { Settings } from '../../shared/settings';
import type { Agent } from '../agents/agent';
import { AgentPlayer } from '../agents/agent-player';
import { ModelAgent } from '../agents/model-agent';
import { OrdersPlayer, type OrdersServices } from '../agents/orders/orders-player';
import { Patience } from '../agents/patience';
import { ProgramAgent, type ProgramLauncher } from '../agents/program-agent';
import { ScriptPlayer } from '../agents/yardsticks/script-player';
import type { Bots, PictureEncoder } from './game';
import { parseSpec, samplingOf } from './identity';
import type { Model, ModelProvider } from './model';
import type { Player, Seat } from './player';
import { createHumanPlayer } from './players/human';
import type { Time } from './time';

const LONGEST_SILENCE_SECONDS = 3600;

interface CornerParts {
  bots: Bots;
  models: ModelProvider;
  programs: ProgramLauncher;
  pictures: PictureEncoder;
  settings(): Settings;
}

/** Gets one fighter, of whatever kind, into a match and out again. */
export class Corner {
  agentPlayer: AgentPlayer | OrdersPlayer | null = null;
  human: ReturnType<typeof createHumanPlayer> | null = null;
  program: ProgramAgent | null = null;
  private readonly spec: FighterSpec;
  private model: Model | null = null;
  private agent: ModelAgent | null = null;

  constructor(
    private readonly parts: CornerParts,
    private readonly identity: Identity,
  ) {
    this.spec = parseSpec(identity.entry.spec);
  }

  get sent(): SentSettings | null {
    return this.agent?.sent ?? null;
  }

  async connect(signal: AbortSignal, playTime: Time): Promise<void> {
    const { programs, settings } = this.parts;
    if (this.spec.kind === 'program') {
      const silenceSeconds = settings().firstTokenTimeoutSeconds;
      this.program = new ProgramAgent(this.identity.entry, { programs, playTime, silenceSeconds });
    }
    if (this.spec.kind === 'model')
      this.model = await this.parts.models.open(this.spec, samplingOf(this.identity.entry), signal);
  }

  sitDown(seat: Seat, match: OrdersServices, seed: number): Player {
    const { spec, model, parts } = this;
    if (spec.kind === 'bot') {
      const { bot } = spec;
      if (isYardstick(bot)) return new ScriptPlayer(bot, seat, match.situation, seed);
      return parts.bots.create(bot === 'arcade' ? 'idle' : bot, seat, seed);
    }
    const play = (agent: Agent, patience: Patience): Player => {
      this.agentPlayer = givesOrders(this.identity.entry.spec)
        ? new OrdersPlayer(seat, agent, patience, match, seed)
        : new AgentPlayer(seat, agent, patience, match);
      return this.agentPlayer;
    };
    if (spec.kind === 'model' && model) {
      const { entry } = this.identity;
      const prompt = promptFor(entry);
      this.agent = new ModelAgent(seat, { model, view: spec.view, prompt, pictures: parts.pictures });
      const patience = new Patience(samplingOf(entry).reasoning, parts.settings().firstTokenTimeoutSeconds);
      return play(this.agent, patience);
    }
    // A program keeps its own deadline.
    if (this.program) return play(this.program, new Patience('none', LONGEST_SILENCE_SECONDS));
    this.human = createHumanPlayer(seat);
    return this.human;
  }

  async warmUp(signal: AbortSignal, onProgress: (detail: string) => void): Promise<void> {
    await this.agentPlayer?.warmUp(signal, (cause) => onProgress(`Trying ${this.identity.name} again: ${cause}`));
  }

  /** False when this fighter reads no prompt. */
  setPrompt(prompt: PromptVersion): boolean {
    this.agent?.setPrompt({ ...prompt, inheritedTurn: defaultTurnFor(this.identity.entry.spec) });
    return this.agent !== null;
  }

  close(): void {
    this.model?.close();
  }
}
