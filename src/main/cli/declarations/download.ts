import type { Command } from 'commander';
import { runs } from '../action';

export function declare(program: Command): void {
  program
    .command('download')
    .description('download a small open model, which fights with no account')
    .argument('[model]', 'its name (default: list them)')
    .action(runs(() => import('../commands/download')));
}
