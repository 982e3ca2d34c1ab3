import { z } from 'zod';

/** A request that the window may make. Types vanish at run time, so the arguments carry a schema. */
export interface Channel<Args extends z.ZodType = z.ZodType, Result = unknown> {
  args: Args;
  /** Never set: it only carries the type. */
  result?: Result;
}

export const NO_ARGS = z.void();

export function takes<Args extends z.ZodType>(args: Args): { gives<Result>(): Channel<Args, Result> } {
  return { gives: () => ({ args }) };
}

export type Handlers<Channels extends Record<string, Channel>> = {
  [Name in keyof Channels]: (
    args: z.output<Channels[Name]['args']>,
  ) => ResultOf<Channels[Name]> | Promise<ResultOf<Channels[Name]>>;
};

export type ResultOf<Named> = Named extends Channel<z.ZodType, infer Result> ? Result : never;
