import type { Command } from 'commander';
import { MOST_PRICE } from '../../../shared/settings';
import { runs } from '../action';
import { decimalNumber } from '../options';

export function declare(program: Command): void {
  program
    .command('price')
    .description("show a model's price, or enter the true one")
    .argument('<model>', 'such as openai:gpt-5.4-mini')
    .argument('[input]', 'dollars for a million tokens in', decimalNumber(0, MOST_PRICE))
    .argument('[output]', 'dollars for a million tokens out', decimalNumber(0, MOST_PRICE))
    .option('--remove', 'forget the price that you entered')
    .action(runs(() => import('../commands/price')));
}
