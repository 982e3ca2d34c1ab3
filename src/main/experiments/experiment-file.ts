import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, stringify, visit } from 'yaml';
import { z } from 'zod';
import { UsageError } from '../../shared/errors';
import type { Entry } from '../../shared/fighter';
import { entrySchema, matchOptionsSchema, promptVersionSchema, samplingSchema, seedSchema } from '../../shared/schemas';
import { FORMATS, TOURNAMENT_LIMITS as LIMITS } from '../../shared/tournament';
import type { TournamentPlan } from '../league/tournaments/stored-tournament';

const fighterSchema = z.strictObject({
  ...entrySchema.omit({ prompt: true, sampling: true }).shape,
  ...samplingSchema.partial().shape,
  /** A name from the library or a file beside this one. With `promptText`, only its label. */
  prompt: promptVersionSchema.shape.label.optional(),
  promptText: promptVersionSchema.shape.source.optional(),
  inheritedTurn: promptVersionSchema.shape.inheritedTurn,
});

const experimentSchema = z.strictObject({
  ...matchOptionsSchema.partial().shape,
  rounds: z.literal([1, 3]).optional(),
  name: z.string().optional(),
  format: z.enum(FORMATS).optional(),
  matches: z.int().min(1).max(LIMITS.matches).optional(),
  seed: seedSchema.optional(),
  concurrency: z.int().min(1).max(LIMITS.concurrency).optional(),
  budgetUsd: z.number().min(0).max(LIMITS.budgetUsd).optional(),
  tokenCap: z.int().min(1).max(LIMITS.tokenCap).optional(),
  oneAtATime: z.boolean().optional(),
  fighters: z.array(fighterSchema).min(2).max(LIMITS.fighters),
});

export type ExperimentFighter = z.infer<typeof fighterSchema>;
export interface ExperimentFile {
  experiment: z.infer<typeof experimentSchema>;
  /** The error, placed at the line of a value. */
  errorAt(path: readonly PropertyKey[], message: string, remedy?: string | null): UsageError;
}

const squash = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '');
/** The command line's names for the same things. */
const ALIASES: Readonly<Record<string, string>> = { budget: 'budgetUsd', model: 'spec' };
const ANY_CASE = ['game', 'engine', 'clock', 'format', 'reasoning'];

/** Keys are spelled as people type them: `roundSeconds`, `round-seconds` or `Round_Seconds`. */
function tidyKeys(node: unknown, known: readonly string[]): void {
  if (!isMap(node)) return;
  for (const { key, value } of node.items) {
    if (!isScalar(key)) continue;
    const typed = squash(String(key.value));
    const name = known.find((each) => squash(each) === typed) ?? ALIASES[typed];
    key.value = name ?? key.value;
    if (!name || !isScalar(value) || typeof value.value !== 'string') continue;
    const text = value.value;
    if (ANY_CASE.includes(name)) value.value = text.toLowerCase();
    if (name === 'budgetUsd' && /^\$\d+(\.\d+)?$/.test(text)) value.value = Number(text.slice(1));
  }
}

function contentOf(document: Document): unknown {
  tidyKeys(document.contents, Object.keys(experimentSchema.shape));
  const fighters = document.get('fighters');
  if (isSeq(fighters)) for (const fighter of fighters.items) tidyKeys(fighter, Object.keys(fighterSchema.shape));
  const value = document.toJS();
  if (!Array.isArray(value?.fighters)) return value;
  return { ...value, fighters: value.fighters.map((spec: unknown) => (typeof spec === 'string' ? { spec } : spec)) };
}

/** Reads YAML, and so JSON too. */
export function parseExperiment(text: string, fileName: string): ExperimentFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, {
    lineCounter,
    prettyErrors: false,
    uniqueKeys: (a, b) => squash(`${a}`) === squash(`${b}`),
  });
  const errorAtOffset = (offset: number, message: string, remedy?: string | null): UsageError =>
    new UsageError(`${fileName}, line ${lineCounter.linePos(offset).line}: ${message}`, remedy);
  const errorAt: ExperimentFile['errorAt'] = (path, message, remedy) => {
    const nodes = path.map((_, depth) => document.getIn(path.slice(0, depth + 1), true));
    return errorAtOffset(nodes.findLast(isNode)?.range?.[0] ?? 0, message, remedy);
  };

  const [broken] = document.errors;
  if (broken) throw errorAtOffset(broken.pos[0], `${broken.message}.`, 'An experiment is written in YAML or JSON.');
  if (!isMap(document.contents)) {
    throw errorAt(
      [],
      'This is not an experiment.',
      'Write `fighters:`, and under it a line such as `- bot:reader` for each.',
    );
  }
  visit(document, {
    Alias(_key, alias) {
      if (alias.resolve(document)) return;
      const message = `*${alias.source} refers to nothing above it.`;
      throw errorAtOffset(alias.range?.[0] ?? 0, message, 'Put quotes around text that starts with *.');
    },
  });
  const { data: experiment, error } = experimentSchema.safeParse(contentOf(document));
  if (experiment) return { experiment, errorAt };

  const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0];
  const path = issue?.path ?? [];
  if (issue?.code !== 'unrecognized_keys') {
    const setting = path.findLast((step) => typeof step === 'string') ?? 'fighters';
    throw errorAt(path, `\`${setting}\` is wrong. ${issue?.message}.`);
  }
  const known = Object.keys((path.length === 0 ? experimentSchema : fighterSchema).shape).join(', ');
  throw errorAt(
    [...path, issue.keys[0] ?? ''],
    `There is no setting named "${issue.keys[0]}".`,
    `Choose from: ${known}.`,
  );
}

function fighterOf({ prompt, sampling, ...entry }: Entry): ExperimentFighter {
  return {
    ...entry,
    ...sampling,
    prompt: prompt?.label,
    promptText: prompt?.source,
    inheritedTurn: prompt?.inheritedTurn,
  };
}

/** Holds each prompt's text, so that it needs no other file. It has no name, since that one is taken. */
export function experimentText(plan: TournamentPlan): string {
  const { format, seed, options, concurrency, budget, field, oneAtATime } = plan;
  const matches = format === 'knockout' ? undefined : plan.matches;
  const bounds = { concurrency: concurrency ?? undefined, budgetUsd: budget.usd, tokenCap: budget.tokens, oneAtATime };
  const fighters = field.map(({ entry, name, ...fighter }) =>
    fighterOf('ownName' in fighter && !name.includes(':') ? { ...entry, nickname: name } : entry),
  );
  return stringify({ ...options, format, matches, seed, ...bounds, fighters }, { lineWidth: 0 });
}
