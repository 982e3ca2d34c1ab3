import type { Command } from 'commander';
import { DEFAULT_MATCH_OPTIONS } from '../../../shared/match';
import { runs } from '../action';
import { engineOption, gameOption } from '../options';

export function declare(program: Command): void {
  program
    .command('doctor')
    .description('check that a game can run here, and say how to mend what is missing')
    .addOption(gameOption().default(DEFAULT_MATCH_OPTIONS.game))
    .addOption(engineOption())
    .action(runs(() => import('../commands/doctor')));
}
