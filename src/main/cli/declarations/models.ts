import type { Command } from 'commander';
import { runs } from '../action';
import { withPromptOption, withSamplingOptions } from '../options';

export function declare(program: Command): void {
  program
    .command('models')
    .description('list the models that you can call, with price, vision and measured reaction')
    .argument('[words...]', 'list only the models whose names hold all of these')
    .option('--refresh', 'ask every provider again, even if its list is recent')
    .action(runs(() => import('../commands/models')));

  const test = program
    .command('test')
    .description('send a fighter one turn, and show its reply, moves, latency and cost')
    .argument('<fighter>', 'a model, or a name from the roster');
  withPromptOption(withSamplingOptions(test)).action(runs(() => import('../commands/test')));

  const roster = program
    .command('roster')
    .description('list, add or remove named fighters')
    .argument('[name]', 'the name to give, which every command then takes as a fighter')
    .argument('[model]', 'the model, such as openai:gpt-5.4-mini')
    .option('--remove', 'take the named fighter off the roster');
  withPromptOption(withSamplingOptions(roster)).action(runs(() => import('../commands/roster'), { onlyReads: true }));
}
