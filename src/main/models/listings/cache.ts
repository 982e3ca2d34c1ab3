import { createHash } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFile } from 'atomically';
import { z } from 'zod';
import { describeError } from '../../../shared/errors';
import type { ListedModel } from '../../../shared/models';
import type { Context } from '../../context';

export interface Listing {
  /** By the calendar, in milliseconds. */
  listedAt: number;
  models: ListedModel[];
}

const rate = z.number().nonnegative();
const listingSchema = z.object({
  listedAt: z.number(),
  models: z.array(
    z.object({
      id: z.string(),
      vision: z.boolean().nullable(),
      price: z
        .object({ input: rate, output: rate, cachedInput: rate.optional(), cacheWrite: rate.optional() })
        .nullable(),
      legacy: z.boolean().optional(),
    }),
  ),
}) satisfies z.ZodType<Listing>;

/** Each source's latest list, for use offline. All of it can be fetched again, so no fault here is the user's problem. */
export class ListingCache {
  private readonly listings = new Map<string, Promise<Listing | null>>();
  private readonly folder: string;

  constructor(private readonly context: Pick<Context, 'home' | 'log'>) {
    this.folder = join(context.home, 'listings');
  }

  get(id: string): Promise<Listing | null> {
    const listing =
      this.listings.get(id) ??
      readFile(this.pathOf(id), 'utf8')
        .then((text) => listingSchema.parse(JSON.parse(text)))
        .catch(() => null);
    this.listings.set(id, listing);
    return listing;
  }

  async set(id: string, listing: Listing): Promise<void> {
    this.listings.set(id, Promise.resolve(listing));
    try {
      await writeFile(this.pathOf(id), JSON.stringify(listing));
    } catch (error) {
      this.context.log(`Could not keep a list of models: ${describeError(error)}`);
    }
  }

  async forget(id: string): Promise<void> {
    this.listings.set(id, Promise.resolve(null));
    await rm(this.pathOf(id)).catch(() => {});
  }

  private pathOf(id: string): string {
    return join(this.folder, `${createHash('sha256').update(id).digest('hex').slice(0, 16)}.json`);
  }
}
