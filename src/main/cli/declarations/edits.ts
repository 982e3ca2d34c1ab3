import { Argument, type Command } from 'commander';
import { EXCLUDABLE } from '../../../shared/board-edits';
import { runs } from '../action';
import { wholeNumber } from '../options';

const FIGHTER = 'its name, or its key from `ringside fighters`';
const commands = () => import('../commands/edits');

export function declare(program: Command): void {
  program
    .command('fighters')
    .description('list everyone who has fought')
    .action(runs(async () => ({ run: (await commands()).fighters }), { onlyReads: true }));

  program
    .command('rename')
    .description('rename a fighter everywhere')
    .argument('<fighter>', FIGHTER)
    .argument('<name>', 'its new name')
    .action(runs(async () => ({ run: (await commands()).rename })));

  program
    .command('merge')
    .description('rate two fighters as one')
    .argument('<fighter>', FIGHTER)
    .argument('<into>', 'the one whose name is kept')
    .action(runs(async () => ({ run: (await commands()).merge })));

  program
    .command('exclude')
    .description('take a fighter, a tournament or a match off the boards')
    .addArgument(new Argument('<what>', 'which of those').choices(EXCLUDABLE))
    .argument('<name>', 'its name or id')
    .action(runs(async () => ({ run: (await commands()).exclude })));

  program
    .command('edits')
    .description('list the renames, merges and exclusions in force')
    .action(runs(async () => ({ run: (await commands()).edits }), { onlyReads: true }));

  program
    .command('undo')
    .description('undo one of those edits')
    .argument('[number]', 'from `ringside edits` (default: the latest)', wholeNumber(1, 1e9))
    .action(runs(async () => ({ run: (await commands()).undo })));
}
