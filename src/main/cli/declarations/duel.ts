import type { Command } from 'commander';
import { DEFAULT_DUEL_MATCHES, DUEL_MATCHES, DUEL_OPTIONS } from '../../../shared/duel';
import { TOURNAMENT_LIMITS as LIMITS } from '../../../shared/tournament';
import { runs } from '../action';
import { decimalNumber, wholeNumber, withMatchOptions } from '../options';

export function declare(program: Command): void {
  const command = program
    .command('duel')
    .description('find out which of two prompts is the stronger on one model')
    .argument('<model>', 'the model that plays both sides')
    .argument('<a>', 'prompt A: a file, or a name from the library such as default or "mine v2"')
    .argument('<b>', 'prompt B')
    .option(
      '--matches <n>',
      'the most to play',
      wholeNumber(DUEL_MATCHES.least, DUEL_MATCHES.most),
      DEFAULT_DUEL_MATCHES,
    )
    .option('--concurrency <n>', 'the most matches at once', wholeNumber(1, LIMITS.concurrency))
    .option('--budget <usd>', 'the most to spend (default: from the estimate)', decimalNumber(0, LIMITS.budgetUsd))
    .option('--token-cap <n>', 'the same bound for a model with no known price', wholeNumber(1, LIMITS.tokenCap));
  withMatchOptions(command, DUEL_OPTIONS).action(runs(() => import('../commands/duel')));
}
