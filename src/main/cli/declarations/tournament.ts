import type { Command } from 'commander';
import { FORMATS, TOURNAMENT_LIMITS as LIMITS } from '../../../shared/tournament';
import { runs } from '../action';
import { choice, decimalNumber, wholeNumber, withMatchOptions, withPromptOption } from '../options';

export function declare(program: Command): void {
  const command = program
    .command('tournament')
    .description('play many matches among several fighters')
    .argument('[fighters...]', 'two or more; in a gauntlet, the first is the newcomer')
    .option('--matches <n>', 'how many (default: two for each pair, and at least 20)', wholeNumber(1, LIMITS.matches))
    .addOption(choice('--format <format>', 'who plays whom', FORMATS).default('adaptive'))
    .option('--name <name>', 'the name to resume it by')
    .option('--concurrency <n>', 'the most matches at once (default: what fits)', wholeNumber(1, LIMITS.concurrency))
    .option('--budget <usd>', 'the most to spend (default: from the estimate)', decimalNumber(0, LIMITS.budgetUsd))
    .option('--token-cap <n>', 'the same bound for models with no known price', wholeNumber(1, LIMITS.tokenCap))
    .option('--one-at-a-time', 'a knockout plays one match at each --resume, in real time')
    .option('--no-one-at-a-time', 'with --resume: play all the rest')
    .option('--walkover', "with --resume: send a benched fighter's opponent through")
    .option('--config <file>', 'an experiment file that names the fighters and conditions')
    .option('--yes', 'let that file send a key, run a program or raise the budget')
    .option('--estimate', 'print the time and cost, and play nothing')
    .option('--resume <name>', 'go on with a tournament, perhaps with more matches or budget')
    .option('--list', 'list the tournaments');
  withPromptOption(withMatchOptions(command)).action(runs(() => import('../commands/tournament')));
}
