/** Weakest first. */
export const LADDER = ['idle', 'random', 'rushdown', 'zoner', 'master'] as const;
export type LadderBot = (typeof LADDER)[number];

/** Scripts that are played as a model is. They show what a model's rating is worth. */
export const YARDSTICKS = ['spammer', 'reader'] as const;
export type Yardstick = (typeof YARDSTICKS)[number];

export function isYardstick(name: string): name is Yardstick {
  return YARDSTICKS.some((yardstick) => yardstick === name);
}

export const BOTS = [...LADDER, ...YARDSTICKS] as const;
export type BotName = (typeof BOTS)[number];

/** Raise a bot's version whenever it plays differently: it is then rated as another fighter. */
export const BOT_VERSIONS: Readonly<Record<BotName, number>> = {
  idle: 1,
  random: 1,
  rushdown: 2,
  zoner: 2,
  master: 2,
  spammer: 1,
  reader: 1,
};

/** A fight that needs no key, for the first launch. */
export const OPENING_PAIR = ['bot:rushdown', 'bot:zoner'] as const;

/** The opponent that a game brings with it. It counts as a bot. */
export const ARCADE_OPPONENT = 'cpu:arcade';

export const REASONING_LEVELS = ['none', 'low', 'medium', 'high'] as const;
export type View = 'text' | 'vision';

export interface Sampling {
  temperature: number;
  maxTokens: number;
  reasoning: (typeof REASONING_LEVELS)[number];
  /** Forces legal moves. Only the in-app model can. */
  grammar: boolean;
}

export const DEFAULT_SAMPLING: Readonly<Sampling> = {
  temperature: 0.7,
  maxTokens: 128,
  reasoning: 'none',
  grammar: false,
};

/** A whole set of orders is several times as long as a list of moves. */
const ORDERS_SAMPLING: Readonly<Sampling> = { ...DEFAULT_SAMPLING, maxTokens: 384 };

export function defaultSamplingFor(orders: boolean): Readonly<Sampling> {
  return orders ? ORDERS_SAMPLING : DEFAULT_SAMPLING;
}

export const MAX_NICKNAME_CHARACTERS = 80;
export const MAX_PROMPT_CHARACTERS = 100_000;

/** The text itself travels with a fighter, so later edits to the library cannot change who it is. */
export interface PromptVersion {
  /** Such as "rushdown v2". */
  label: string;
  source: string;
  /** For a source with no turn of its own: the default turn as it was when the fighter was identified. */
  inheritedTurn?: string;
}

export const SUPER_ARTS = [1, 2, 3] as const;
export type SuperArt = (typeof SUPER_ARTS)[number];

/** A fighter as the user asks for it. */
export interface Entry {
  /** `provider:model[:vision][:orders]`, `program:COMMAND[:orders]`, `bot:NAME` or `human:NAME`. */
  spec: string;
  nickname?: string;
  /** By id. The game's default otherwise. */
  character?: string;
  /** The match's otherwise. */
  superArt?: SuperArt;
  prompt?: PromptVersion;
  sampling?: Partial<Sampling>;
  /** A model is asked for `Say:` lines. */
  speaks?: boolean;
  /** Where a program runs. */
  folder?: string;
}

export function isPerson({ spec }: Entry): boolean {
  return /^\s*human:/i.test(spec);
}

export interface ModelSpec {
  kind: 'model';
  provider: string;
  model: string;
  /** Only for `custom:`. */
  baseUrl: string | null;
  view: View;
  /** It gives standing orders in place of move lists. */
  orders: boolean;
}

export interface ProgramSpec {
  kind: 'program';
  /** The command and its arguments. */
  words: string[];
  orders: boolean;
}

export type FighterSpec =
  ModelSpec | ProgramSpec | { kind: 'bot'; bot: BotName | 'arcade' } | { kind: 'human'; player: string };

/** A fighter as it is rated and stored. */
export interface Identity {
  /** Equal for the same model, text sent, view and sampling, however they were spelled, or the same bot and version. */
  key: string;
  name: string;
  kind: FighterSpec['kind'];
  /** Only a bot has one. */
  version?: number;
  /** Tells apart the weights that one name has stood for: a file or a server. Part of the key. */
  origin?: string;
  /** Enough to field this fighter again. A model's has its prompt and all its sampling settings. */
  entry: Entry;
}
