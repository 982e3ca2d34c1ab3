import { describeDownload, formatBytes, type LocalModel } from '../../../shared/local-models';
import { type Column, table } from '../output';
import type { Session } from '../session';

const COLUMNS: Column<LocalModel>[] = [
  { title: 'Model', cell: ({ spec }) => spec },
  { title: 'Size', cell: ({ bytes }) => formatBytes(bytes), right: true },
  { title: 'Licence', cell: ({ catalogue }) => catalogue?.licence ?? '' },
  { title: 'State', cell: describeDownload },
  { title: 'Note', cell: ({ catalogue }) => catalogue?.note ?? '' },
];

export async function run({ app: { local }, signal, output }: Session, typed: string | undefined): Promise<void> {
  if (typed === undefined) {
    const offered = local.list().filter(({ catalogue }) => catalogue);
    output.result(offered, `${table(COLUMNS, offered)}\n\nGet one with: ringside download MODEL`);
    return;
  }

  const id = typed
    .trim()
    .toLowerCase()
    .replace(/^local:/, '');
  const current = (): LocalModel | undefined => local.list().find(({ catalogue }) => catalogue?.id === id);
  local.onChange(() => {
    const model = current();
    if (model) output.status(`${model.title}: ${describeDownload(model)}`);
  });
  signal.addEventListener('abort', () => local.cancel(id));
  if (await local.download(id)) {
    output.result(current(), `Ready. Try: ringside fight local:${id} bot:random`);
  } else {
    output.result(current(), 'Stopped. The same command carries on from here.');
    process.exitCode = 1;
  }
}
