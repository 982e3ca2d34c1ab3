import type { ModelSpec } from '../../shared/fighter';
import type { Price } from '../../shared/models';
import { ASSUMED_PRICE } from '../../shared/spend';
import type { Provider } from './providers';

export const FREE: Price = { input: 0, output: 0 };

/** From the table that ships with the app. Null when it has no such model. */
export async function publishedPrice(provider: Provider, modelId: string): Promise<Price | null> {
  // Ollama passes its cloud models on to a paid service.
  if (provider.selfHosted) return /[:-]cloud$/.test(modelId) ? null : FREE;
  if (!provider.priceList) return null;

  const { calcPrice } = await import('@pydantic/genai-prices');
  const rates = calcPrice({}, modelId, { providerId: provider.priceList })?.model_price;
  const rate = (name: string): number | undefined => {
    const value = rates?.[name];
    // Higher tiers start beyond the longest prompt that can be sent.
    return typeof value === 'object' ? value.base : value;
  };
  const [input, output] = [rate('input_mtok'), rate('output_mtok')];
  if (input === undefined || output === undefined) return null;
  return { input, output, cachedInput: rate('cache_read_mtok'), cacheWrite: rate('cache_write_mtok') };
}

/** So that a budget in dollars binds every hosted model. A custom server without TLS is taken for the user's own. */
export function assumedPrice({ baseUrl }: ModelSpec): Price | null {
  return baseUrl?.startsWith('http:') ? null : ASSUMED_PRICE;
}
