import { type Command, Option } from 'commander';
import { DEFAULT_GAME } from '../../../games/registry';
import { runs } from '../action';
import { clockOption, engineOption, gameOption } from '../options';

export function declare(program: Command): void {
  program
    .command('leaderboard')
    .description('show the ratings')
    .addOption(gameOption().default(DEFAULT_GAME))
    .addOption(engineOption())
    .addOption(clockOption().default('live'))
    .addOption(
      new Option('--imported', 'the results imported from llm-colosseum').conflicts([
        'game',
        'engine',
        'clock',
        'rules',
      ]),
    )
    .option('--rules <version>', "an earlier version of the game's rules")
    .option('--no-bots', 'leave the bots out of the list')
    .action(runs(() => import('../commands/leaderboard'), { onlyReads: true }));
}
