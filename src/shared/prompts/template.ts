import { LiquidError, type Template } from 'liquidjs';
import { factsFor } from '../../games/facts';
import { characterOf, DEFAULT_GAME } from '../../games/registry';
import { UsageError } from '../errors';
import { MAX_PROMPT_CHARACTERS } from '../fighter';
import { FULL_HEALTH } from '../game';
import { DEFAULT_MATCH_OPTIONS, type FighterView, type RenderedPrompt, type Situation } from '../match';
import { attacks, moveNames } from '../moves';
import { type Flaw, inspect, suggest } from './inspect';
import { FILE_TAGS, INNER_TAGS, inputsReader, parseTemplate, renderTemplate, TAGS } from './sandbox';
import { LINE_END, type Section, splitSections, TURN_SEPARATOR } from './sections';
import { DEFAULT_TURN } from './shipped';

const SAMPLE_MOVES = characterOf(DEFAULT_GAME).moves;

export interface CompiledPrompt {
  /** Throws a UsageError if this situation takes the template past a limit. */
  render(situation: Situation): RenderedPrompt;
}

/** Lines and columns count from 1. */
export interface PromptProblem {
  line: number;
  column: number;
  /** How many characters of that line are at fault. */
  length: number;
  message: string;
  suggestion: string | null;
}

export interface PromptCheck {
  /** Null when there are problems. */
  prompt: CompiledPrompt | null;
  problems: PromptProblem[];
}

const MAX_TAGS = 2000;
/** For a fighter that speaks, unless its prompt has words of its own for that. */
const ASK_FOR_SPEECH = 'Then, now and again, add a last line for the audience: "Say:" and at most eight words.';

const TRIAL_ATTACKS = moveNames(SAMPLE_MOVES.filter(attacks).slice(0, 6));

const TRIAL_FIGHTER: FighterView = {
  health: FULL_HEALTH,
  meter: 100,
  side: 'left',
  lastMoves: moveNames(SAMPLE_MOVES.slice(0, 3)),
  airborne: false,
  stunned: false,
  roundsWon: 0,
  activity: 'free',
  cornered: false,
  character: null,
  habits: TRIAL_ATTACKS.slice(0, 5).map((move) => ({ move, count: 4, hits: 1 })),
};

/** Rendered once at the check, so that a runaway loop is found before a match rather than in one. */
export const TRIAL: Situation = {
  me: TRIAL_FIGHTER,
  opponent: { ...TRIAL_FIGHTER, side: 'right' },
  distance: 120,
  range: 'mid',
  score: 0,
  timer: 99,
  round: 1,
  incomingFireball: false,
  moves: moveNames(SAMPLE_MOVES.filter(({ power }) => !power)),
  powerMoves: moveNames(SAMPLE_MOVES.filter(({ power }) => power)),
  fireballDistance: null,
  history: TRIAL_ATTACKS.map((move) => ({ who: 'opponent', move, range: 'mid', result: 'missed', damage: 0 })),
  clock: 'live',
  notes: null,
  orders: null,
  invented: [],
  speaks: false,
  ...factsFor(DEFAULT_MATCH_OPTIONS, characterOf(DEFAULT_GAME)),
};

function flawAt(begin: number, message: string, suggestion: string | null): Flaw {
  return { begin, end: Number.POSITIVE_INFINITY, message, suggestion };
}

function explainTag(tag: string): Pick<Flaw, 'message' | 'suggestion'> {
  if (FILE_TAGS.includes(tag)) return { message: 'A prompt cannot read files', suggestion: 'Paste the text in.' };
  if (INNER_TAGS.includes(tag)) return { message: `"${tag}" has no opening tag`, suggestion: 'Add one, or remove it.' };
  return { message: `Unknown tag "${tag}"`, suggestion: suggest(tag, [...TAGS, ...INNER_TAGS]) };
}

function explain(error: unknown, remedy: string): Flaw {
  if (!LiquidError.is(error)) return flawAt(0, error instanceof Error ? error.message : String(error), remedy);
  const { begin, end } = error.token;
  const said = error.message.replace(/, line:\d+, col:\d+$/, '');
  const unknownTag = /^tag "(.*)" not found$/.exec(said)?.[1];
  if (unknownTag) return { begin, end, ...explainTag(unknownTag) };
  const unclosedTag = /^tag \{%-?\s*(\w+).* not closed$/s.exec(said)?.[1];
  if (unclosedTag) {
    return { begin, end, message: `"${unclosedTag}" is never closed`, suggestion: `Add {% end${unclosedTag} %}.` };
  }
  const message = said.replace('memory alloc limit exceeded', 'the prompt uses too much memory').slice(0, 200);
  return { begin, end, message: message.charAt(0).toUpperCase() + message.slice(1), suggestion: remedy };
}

function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, at) => isSame(item, b[at]));
}

/** One of a prompt's two templates. Its flaws are placed in the whole prompt. */
class Part {
  readonly flaws: Flaw[];
  private nodes: Template[] = [];
  private inputsIn?: (situation: Situation) => unknown[];
  private latest?: { inputs: unknown[]; text: string | Flaw };

  constructor(
    private readonly section: Section,
    private readonly mayBeBlank: boolean,
  ) {
    try {
      this.nodes = parseTemplate(section.text);
      this.flaws = inspect(this.nodes).map((flaw) => this.place(flaw));
    } catch (error) {
      this.flaws = [this.place(explain(error, 'Values go in {{ }} and tags in {% %}.'))];
    }
  }

  /** For the system text, which is long and seldom changes. */
  renderIfChanged(situation: Situation): string | Flaw {
    this.inputsIn ??= inputsReader(this.nodes);
    const inputs = this.inputsIn(situation);
    if (!this.latest || !isSame(inputs, this.latest.inputs)) this.latest = { inputs, text: this.render(situation) };
    return this.latest.text;
  }

  render(situation: Situation): string | Flaw {
    try {
      const text = renderTemplate(this.nodes, situation);
      if (text.trim()) return text;
    } catch (error) {
      return this.place(explain(error, 'Use fewer or shorter loops, and less text in them.'));
    }
    if (this.mayBeBlank) return '';
    const remedy = `Describe the fight after ${TURN_SEPARATOR}, or remove that line to use the default turn.`;
    return this.place(flawAt(0, 'The turn is empty', remedy));
  }

  private place(flaw: Flaw): Flaw {
    return { ...flaw, begin: flaw.begin + this.section.offset, end: flaw.end + this.section.offset };
  }
}

function locate(source: string, { begin, end, message, suggestion }: Flaw): PromptProblem {
  const linesBefore = source.slice(0, begin).split(LINE_END);
  return {
    line: linesBefore.length,
    column: (linesBefore.at(-1)?.length ?? 0) + 1,
    length: source.slice(begin, end).split(LINE_END, 1)[0]?.length ?? 0,
    message,
    suggestion,
  };
}

function toError(problem: PromptProblem | undefined, label?: string): UsageError {
  return new UsageError(
    `Prompt${label ? ` "${label}"` : ''}, line ${problem?.line}: ${problem?.message}.`,
    problem?.suggestion,
  );
}

function checkSize(source: string): Flaw | null {
  if (source.length > MAX_PROMPT_CHARACTERS) {
    return flawAt(
      0,
      `A prompt may hold at most ${MAX_PROMPT_CHARACTERS.toLocaleString('en')} characters`,
      'Shorten it.',
    );
  }
  if ((source.match(/\{[{%]/g)?.length ?? 0) > MAX_TAGS) {
    return flawAt(0, `A prompt may hold at most ${MAX_TAGS.toLocaleString('en')} tags and values`, 'Shorten it.');
  }
  return source.trim() ? null : flawAt(0, 'The prompt is empty', 'Tell the model what to do.');
}

/** Finds every problem, in the order of the text, even in branches that are rarely taken. */
export function checkPrompt(source: string, inheritedTurn = DEFAULT_TURN): PromptCheck {
  const refuse = (flaws: Flaw[]): PromptCheck => ({
    prompt: null,
    problems: flaws.sort((a, b) => a.begin - b.begin).map((flaw) => locate(source, flaw)),
  });
  const oversize = checkSize(source);
  if (oversize) return refuse([oversize]);

  const sections = splitSections(source);
  const system = new Part(sections.system, true);
  const turn = new Part(sections.turn ?? { text: inheritedTurn, offset: source.length }, false);
  const repeats = sections.separators
    .slice(1, 2)
    .map(({ offset }) => flawAt(offset, `${TURN_SEPARATOR} may appear only once`, 'Remove this line.'));
  const flaws = [...system.flaws, ...turn.flaws, ...repeats];
  if (flaws.length) return refuse(flaws);

  const overruns = [system.render(TRIAL), turn.render(TRIAL)].filter((result) => typeof result !== 'string');
  if (overruns.length) return refuse(overruns);

  const textOf = (result: string | Flaw): string => {
    if (typeof result === 'string') return result;
    throw toError(locate(source, result));
  };
  const asksForSpeech = /\bSay:/.test(source) || (!sections.turn && /\bSay:/.test(inheritedTurn));
  const render = (situation: Situation): RenderedPrompt => {
    const prompt = { system: textOf(system.renderIfChanged(situation)), turn: textOf(turn.render(situation)) };
    if (!situation.speaks || asksForSpeech) return prompt;
    return { ...prompt, turn: `${prompt.turn.trimEnd()}\n${ASK_FOR_SPEECH}\n` };
  };
  return { prompt: { render }, problems: [] };
}

/** Throws a UsageError that names the line of the first problem. */
export function compilePrompt(source: string, label?: string, inheritedTurn?: string): CompiledPrompt {
  const { prompt, problems } = checkPrompt(source, inheritedTurn);
  if (!prompt) throw toError(problems[0], label);
  return prompt;
}
