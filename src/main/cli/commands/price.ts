import { assumedPriceNote } from '../../../shared/display/tournament-words';
import { UsageError } from '../../../shared/errors';
import { parseSpec } from '../../../shared/fighter-spec';
import { describePrice, type Price } from '../../../shared/models';
import { priceKey, withPrice } from '../../../shared/spend';
import { changeSettings } from '../../settings-file';
import type { Session } from '../session';

export async function run(
  { app, output }: Session,
  typed: string,
  input: number | undefined,
  outputPrice: number | undefined,
  flags: { remove?: true },
): Promise<void> {
  const spec = parseSpec(typed);
  if (spec.kind !== 'model' || spec.provider === 'local') {
    throw new UsageError(`${typed} costs nothing.`, 'Name a model of a provider or a server.');
  }
  const model = priceKey(spec);
  const published = await app.models.publishedPriceOf(spec);
  const entered = input === undefined || outputPrice === undefined ? null : { input, output: outputPrice };
  if (input !== undefined && (!entered || flags.remove)) {
    throw new UsageError('Give both prices, input and then output, or --remove alone.');
  }
  const { prices, unreadableLimit } = app.settings();
  if (entered || flags.remove) {
    // The other prices may be what cannot be read, and would be lost.
    if (unreadableLimit) throw new UsageError(unreadableLimit.message, 'Correct the file first.');
    changeSettings(app.home, { prices: withPrice(prices, model, entered) });
  }
  const own = flags.remove ? undefined : (entered ?? prices[model]);
  const price: Price | null = own ?? published;
  const text = price?.assumed
    ? `${assumedPriceNote([model])} To enter it: ringside price ${model} INPUT OUTPUT`
    : `${model}, in / out for a million tokens: ${describePrice(price)}${own ? ', as you entered it' : ''}.`;
  output.result({ model, price, entered: own !== undefined }, text);
}
