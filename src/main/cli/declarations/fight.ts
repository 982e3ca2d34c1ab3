import type { Command } from 'commander';
import { runs } from '../action';
import { withMatchOptions, withPromptOption } from '../options';

export function declare(program: Command): void {
  const command = program
    .command('fight')
    .description('play one match')
    .argument('[a]', 'a fighter, such as openai:gpt-5.4-mini or bot:master (default: two bots)')
    .argument('[b]', 'the other fighter');
  withPromptOption(withMatchOptions(command)).action(runs(() => import('../commands/fight')));
}
