import type { Command } from 'commander';
import { runs } from '../action';
import { decimalNumber, wholeNumber, withMatchOptions, withPromptOption } from '../options';

export function declare(program: Command): void {
  const command = program
    .command('fight')
    .description('play one match')
    .argument('[a]', 'a fighter, such as openai:gpt-5.4-mini or bot:master (default: two bots)')
    .argument('[b]', 'the other fighter')
    .option('--budget <usd>', 'the most to spend (default: from the settings)', decimalNumber(0.01, 1000))
    .option('--token-cap <n>', 'the same bound for models with no known price', wholeNumber(1000, 1e9));
  withPromptOption(withMatchOptions(command)).action(runs(() => import('../commands/fight')));
}
