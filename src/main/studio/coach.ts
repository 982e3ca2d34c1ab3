import briefing from '../../../resources/prompts/coach.txt?raw';
import { characterOf } from '../../games/registry';
import type { DrillResult } from '../../shared/drills';
import { DUEL_OPTIONS } from '../../shared/duel';
import { RingsideError, UsageError } from '../../shared/errors';
import type { Entry } from '../../shared/fighter';
import { givesOrders } from '../../shared/fighter-spec';
import { type MoveSet, moveNames } from '../../shared/moves';
import { TRIGGER_MEANINGS, TRIGGERS } from '../../shared/orders';
import { LINE_END } from '../../shared/prompts/sections';
import { VARIABLE_PATHS } from '../../shared/prompts/variables';
import { splitReasoning } from '../../shared/reasoning';
import { estimateTokens } from '../../shared/spend';
import type { Proposal } from '../../shared/studio';
import { type AskingDeps, askOnce } from '../agents/ask-once';
import { drillReport } from './drill-report';
import { type ScoutedMatch, scoutingReport } from './scouting';
import { studioBudget } from './trial';

/** The reply has room for the prompt again, and this much for what the coach adds and explains. */
const SPARE_TOKENS = 2000;
const MAX_REPLY_TOKENS = 16_000;

const WAYS_OF_FIGHTING = {
  lists:
    'The game does not wait for the fighter, so a long prompt or a long reply loses time. The fighter must answer with a bullet list of at most six move names. Any other line is rejected.\n',
  orders: [
    'The fighter answers every few seconds with standing orders, which its body carries out at human reflexes. Each is a line such as "- When close: Sweep or Throw". Keep the `orders` variable in the prompt. The only triggers, in the order in which they are tried, are:',
    ...TRIGGERS.map((trigger) => `- When ${trigger}: ${TRIGGER_MEANINGS[trigger]}`),
    '',
  ].join('\n'),
};

const systemFor = (moves: MoveSet, orders: boolean): string =>
  [
    briefing,
    WAYS_OF_FIGHTING[orders ? 'orders' : 'lists'],
    `The moves are: ${moveNames(moves).join(', ')}.\n`,
    'The only variables are:',
    ...VARIABLE_PATHS.map(({ path, variable }) => `- ${path}: ${variable.help}`),
  ].join('\n');

/** The opening tag is the last one, since a coach may mention the tags while giving its reasons. */
function splitReply(reply: string): { notes: string; source: string } | null {
  const { answer } = splitReasoning(reply);
  const open = answer.lastIndexOf('<prompt>');
  const close = answer.lastIndexOf('</prompt>');
  if (open < 0 || close < open) return null;
  const text = answer.slice(open + '<prompt>'.length, close).trim();
  return { notes: answer.slice(0, open).trim(), source: /^```\w*\n(.*)\n```$/s.exec(text)?.[1] ?? text };
}

/** One request, which is sent only if its longest reply would cost no more than one match may. */
export async function propose(
  deps: AskingDeps,
  coach: Entry,
  matches: readonly ScoutedMatch[],
  drills: DrillResult | null,
  signal: AbortSignal,
): Promise<Proposal> {
  const [latest] = matches;
  const fighter = latest?.record.identities[latest.side].entry ?? drills?.entry;
  const original = fighter?.prompt;
  if (!fighter || !original)
    throw new UsageError(
      'That fighter has no drills, and no recent match with one prompt throughout.',
      'Run the drills, or play a match.',
    );
  const report = [latest && scoutingReport(matches), drills && drillReport(drills)].filter(Boolean).join('\n\n');
  const { game, engine, clock, roundSeconds, superArt } = latest?.record ?? DUEL_OPTIONS;
  const prompt = {
    system: systemFor(characterOf(game, fighter.character).moves, givesOrders(fighter.spec)),
    turn: `<prompt>\n${original.source}\n</prompt>\n\n${report}`,
  };

  const maxTokens = estimateTokens(original.source) + SPARE_TOKENS;
  if (maxTokens > MAX_REPLY_TOKENS)
    throw new UsageError('The prompt is too long for a coach to rewrite.', 'Shorten it.');

  const entry = { ...coach, sampling: { ...coach.sampling, maxTokens, grammar: false } };
  const budget = studioBudget(deps, 'This coach');
  const { reply, inputTokens, outputTokens, costUsd, estimated } = await askOnce(deps, {
    entry,
    prompt,
    budget,
    signal,
  });
  const parts = splitReply(reply);
  if (!parts) {
    throw new RingsideError(
      `The coach gave no complete prompt. It began: ${JSON.stringify(reply.trim().slice(0, 160))}`,
      'Ask again, or choose a larger model.',
    );
  }
  // With the original's line ends and ending, the diff shows only what the coach changed.
  const lineEnd = original.source.match(LINE_END)?.[0] ?? '\n';
  const source = parts.source.replace(LINE_END, lineEnd) + original.source.slice(original.source.trimEnd().length);
  return {
    fighter,
    options: { ...DUEL_OPTIONS, game, engine, clock, roundSeconds, superArt },
    original,
    revised: { label: `${original.label.slice(0, 150)} coached`, source },
    notes: parts.notes,
    report,
    spend: { inputTokens, outputTokens, costUsd, estimated },
  };
}
