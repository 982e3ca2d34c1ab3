import type { Command } from 'commander';
import { runs } from '../action';
import { withBoardOptions } from '../board-options';

export function declare(program: Command): void {
  withBoardOptions(program.command('leaderboard').description('show the ratings, on the board played last that fits'))
    .option('--no-bots', 'leave the bots out of the list')
    .action(runs(() => import('../commands/leaderboard'), { onlyReads: true }));

  withBoardOptions(
    program.command('insights').description('show speed against skill, unusable replies and styles'),
  ).action(runs(() => import('../commands/insights'), { onlyReads: true }));
}
