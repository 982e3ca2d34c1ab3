import { resolve } from 'node:path';
import type { Command } from 'commander';
import { describeOmissions } from '../../../shared/board-edits';
import { UsageError } from '../../../shared/errors';
import { describeExport, EXPORT_FORMATS, type ExportRequest } from '../../../shared/replay';
import type { App } from '../../app';
import { boardChoiceOf } from '../board-options';
import { type FilterFlags, filterOf, idOf } from '../match-source';
import type { Session } from '../session';
import { streamOut } from '../stream-out';

interface Flags extends FilterFlags {
  out?: string;
  table?: boolean;
  winners?: boolean;
  messagesOnly?: boolean;
  bots?: boolean;
  withMatches?: boolean;
}

function requestOf(app: App, command: Command): ExportRequest {
  const flags = command.opts<Flags>();
  const { winners = false, messagesOnly = false, bots = true, withMatches = false } = flags;
  const csv = /\.csv$/i.test(flags.out ?? '');
  switch (command.name()) {
    case 'matches':
      return { kind: 'matches', filter: filterOf(flags) };
    case 'experiment':
      return { kind: 'experiment', tournament: command.args[0] ?? '' };
    case 'decisions':
      if (csv && (winners || messagesOnly))
        throw new UsageError('The table holds every decision.', 'Name a .jsonl file for chat examples.');
      if (csv || flags.table) return { kind: csv ? 'decision-table' : 'decision-rows', filter: filterOf(flags) };
      return { kind: 'decisions', filter: filterOf(flags), winnersOnly: winners, messagesOnly };
    case 'leaderboard':
      if (csv && withMatches) throw new UsageError('A table cannot play matches.', 'Name a .html file.');
      return {
        kind: csv ? 'leaderboard-table' : 'leaderboard',
        board: boardChoiceOf(command.opts()),
        bots,
        withMatches,
      };
    default:
      return {
        kind: /\.html?$/i.test(flags.out ?? '') ? 'match-page' : 'match',
        key: app.store.matches.get(idOf(command.args[0] ?? '')).id,
      };
  }
}

async function* bytesOf({ app, output }: Session, request: ExportRequest): AsyncGenerator<Uint8Array> {
  let leftOut = 0;
  for await (const piece of app.replays.export(request)) {
    leftOut += piece.leftOut ?? 0;
    yield piece.bytes;
  }
  for (const note of describeOmissions({ leftOut })) output.progress(note);
}

export async function run(session: Session, command: Command): Promise<void> {
  const { app, signal, output } = session;
  const request = requestOf(app, command);
  const ownName = request.kind === 'match' ? `${request.key}.${EXPORT_FORMATS.match.extension}` : undefined;
  const { out = ownName } = command.opts<Flags>();
  if (out === undefined) {
    if (output.json) throw new UsageError('With --json, an export needs a file.', 'Name one with --out.');
    return streamOut(bytesOf(session, request), signal);
  }
  const exported = await app.replays.exportTo(resolve(out), request, signal);
  output.result(exported, describeExport(request.kind, exported));
}
