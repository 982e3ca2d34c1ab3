import { z } from 'zod';
import type { LocalModel } from '../local-models';
import { NO_ARGS, takes } from './channel';

const catalogueId = z.object({ id: z.string().max(100) });

export const localChannels = {
  'local.list': takes(NO_ARGS).gives<LocalModel[]>(),
  /** Answers when the download ends: true if the model is ready. A failure shows in the list. */
  'local.download': takes(catalogueId).gives<boolean>(),
  'local.cancel': takes(catalogueId).gives<void>(),
  'local.remove': takes(z.object({ spec: z.string().max(5000) })).gives<void>(),
  /** Null when the user cancels the dialog. */
  'local.chooseFile': takes(NO_ARGS).gives<LocalModel | null>(),
};

export type LocalEvents = { 'local.changed': LocalModel[] };
