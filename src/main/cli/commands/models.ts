import { BOTS } from '../../../shared/fighter';
import { formatMs } from '../../../shared/format';
import { describePrice, type ModelSource, type OfferedModel, searchFor } from '../../../shared/models';
import { type Column, table } from '../output';
import type { Session } from '../session';

const COLUMNS: Column<OfferedModel>[] = [
  { title: 'Fighter', cell: ({ spec, legacy }) => (legacy ? `${spec} (legacy)` : spec) },
  { title: 'In / out, a million tokens', cell: ({ price }) => describePrice(price), right: true },
  { title: 'Vision', cell: ({ vision }) => (vision === null ? 'unknown' : vision ? 'yes' : 'no') },
  { title: 'Reaction', cell: ({ reactionMs }) => formatMs(reactionMs), right: true },
];

export async function run({ app, signal, output }: Session, words: string[], flags: { refresh?: true }): Promise<void> {
  const known = await app.catalogue.sources();
  const sources = await Promise.all(known.map(({ id }) => app.catalogue.list(id, { again: flags.refresh, signal })));
  signal.throwIfAborted();
  const wanted = searchFor(words.join(' '));
  const models = sources.flatMap((source) => source.models).filter(({ spec }) => wanted(spec));
  const json = {
    models,
    providers: sources.map(({ id, name, address, state, problem }) => ({ id, name, address, state, problem })),
    roster: app.roster.list().map(({ entry }) => entry),
  };
  const none = words.length > 0 ? 'No model has those words in its name.' : 'No model is set up yet.';
  output.result(json, () => [models.length > 0 ? table(COLUMNS, models) : none, '', ...notesOn(sources)].join('\n'));
}

function notesOn(sources: ModelSource[]): string[] {
  const line = (lead: string, state: ModelSource['state'], describe: (source: ModelSource) => string): string[] => {
    const named = sources.filter((source) => source.state === state).map(describe);
    return named.length > 0 ? [`${lead}: ${named.join(', ')}.`] : [];
  };
  const problems = sources.flatMap(({ problem, state }) =>
    problem
      ? [
          [problem.message, problem.remedy, state === 'cached' && 'Its earlier list is shown.']
            .filter(Boolean)
            .join(' '),
        ]
      : [],
  );
  return [
    ...problems,
    ...line('For more, set', 'no-key', ({ id, key }) => (id === 'bedrock' ? 'AWS_PROFILE' : `${key?.variable}`)),
    ...line('Not running', 'not-running', ({ name }) => name),
    'For a model that needs no account, run `ringside download`.',
    `Bots: ${BOTS.map((bot) => `bot:${bot}`).join(', ')}.`,
  ];
}
