import { UsageError } from '../../../shared/errors';
import type { Entry } from '../../../shared/fighter';
import { promptFor } from '../../../shared/prompts/fighter-prompt';
import type { App } from '../../app';
import { samplingOf } from '../../match/identity';
import { entriesOf } from '../entries';
import type { FighterFlags } from '../options';
import { type Column, table } from '../output';
import type { Session } from '../session';

const HOW_TO_ADD = 'Add one with `ringside roster NAME provider:model`.';

const COLUMNS: Column<Entry>[] = [
  { title: 'Name', cell: ({ nickname = '' }) => nickname },
  { title: 'Model', cell: ({ spec }) => spec },
  { title: 'Prompt', cell: (entry) => promptFor(entry).label },
  { title: 'Temperature', cell: (entry) => samplingOf(entry).temperature, right: true },
  { title: 'Tokens', cell: (entry) => samplingOf(entry).maxTokens, right: true },
  { title: 'Reasoning', cell: (entry) => samplingOf(entry).reasoning },
];

type Flags = FighterFlags & { remove?: true };

export async function run(
  { app, output }: Session,
  name: string | undefined,
  model: string | undefined,
  flags: Flags,
): Promise<void> {
  if (flags.remove) await remove(app, name);
  else if (name !== undefined) await add(app, name, model, flags);
  const entries = app.roster.list().map(({ entry }) => entry);
  output.result(entries, () => (entries.length > 0 ? table(COLUMNS, entries) : `The roster is empty. ${HOW_TO_ADD}`));
}

async function add(app: App, nickname: string, model: string | undefined, flags: Flags): Promise<void> {
  if (model === undefined) throw new UsageError('A named fighter needs a model.', HOW_TO_ADD);
  const [entry] = await entriesOf(app, [model], flags);
  await app.roster.save({ ...(entry as Entry), nickname });
}

async function remove(app: App, name = ''): Promise<void> {
  const fighter = app.roster.find(name);
  if (!fighter) throw new UsageError(`The roster has no fighter named "${name}".`, '`ringside roster` lists them.');
  await app.roster.remove(fighter.id);
}
