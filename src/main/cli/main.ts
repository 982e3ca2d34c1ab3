#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { UsageError } from '../../shared/errors';
import { declare as doctor } from './declarations/doctor';
import { declare as download } from './declarations/download';
import { declare as drills } from './declarations/drills';
import { declare as duel } from './declarations/duel';
import { declare as edits } from './declarations/edits';
import { declare as fight } from './declarations/fight';
import { declare as importResults } from './declarations/import';
import { declare as leaderboard } from './declarations/leaderboard';
import { declare as matches } from './declarations/matches';
import { declare as models } from './declarations/models';
import { declare as price } from './declarations/price';
import { declare as tournament } from './declarations/tournament';
import { exitStatusOf, Output } from './output';

const program = new Command('ringside')
  .description('Language models fight each other in real time, and earn a rating.')
  .version(RINGSIDE_VERSION)
  .option('--json', 'print one JSON value; progress goes to stderr')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: () => {} })
  .exitOverride();

for (const declare of [
  fight,
  leaderboard,
  edits,
  importResults,
  tournament,
  duel,
  drills,
  matches,
  models,
  price,
  download,
  doctor,
])
  declare(program);

// The reader of a pipe, such as `head`, may leave early.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  await program.parseAsync();
} catch (error) {
  fail(error);
}

function fail(error: unknown): void {
  const output = new Output(process.argv.includes('--json'));
  if (!(error instanceof CommanderError)) {
    output.failure(error);
    process.exitCode = exitStatusOf(error);
  } else if (error.exitCode !== 0) {
    const message = error.message.replace(/^error: (.)/, (_all, first: string) => first.toUpperCase());
    // With no command, the help has been printed already.
    if (error.code !== 'commander.help') output.failure(new UsageError(message, 'Add --help to see the usage.'));
    else if (output.json) output.failure(new UsageError('Name one of the commands.'));
    process.exitCode = 2;
  }
}
