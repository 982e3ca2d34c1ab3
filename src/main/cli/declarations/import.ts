import type { Command } from 'commander';
import { runs } from '../action';

export function declare(program: Command): void {
  program
    .command('import')
    .description("add llm-colosseum's results to a board of their own")
    .argument('<file>', 'its results.csv')
    .option('--replace', 'first remove the results imported before')
    .action(runs(() => import('../commands/import')));
}
