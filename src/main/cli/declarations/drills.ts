import type { Command } from 'commander';
import { DEFAULT_DRILL_SEED, DRILLS_PER_SKILL } from '../../../shared/drills';
import { MAX_SEED } from '../../../shared/random';
import { TOURNAMENT_LIMITS as LIMITS } from '../../../shared/tournament';
import { runs } from '../action';
import { decimalNumber, wholeNumber, withPromptOption, withSamplingOptions } from '../options';

export function declare(program: Command): void {
  const { least, most, usual } = DRILLS_PER_SKILL;
  const command = program
    .command('drills')
    .description("score a fighter's skills in seconds, with no opponent")
    .argument('<fighter>', 'a model, a program or a bot')
    .option('--seed <n>', 'the seed of the situations', wholeNumber(0, MAX_SEED), DEFAULT_DRILL_SEED)
    .option('--per-skill <n>', 'the situations for each of the seven skills', wholeNumber(least, most), usual)
    .option('--budget <usd>', 'the most to spend (default: as for a match)', decimalNumber(0, LIMITS.budgetUsd))
    .option('--token-cap <n>', 'the same bound for a model with no known price', wholeNumber(1, LIMITS.tokenCap))
    .option('--estimate', 'print the price, and send nothing');
  withSamplingOptions(withPromptOption(command)).action(runs(() => import('../commands/drills')));
}
