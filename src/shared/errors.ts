/** A failure that the user can act on. */
export class RingsideError extends Error {
  readonly remedy: string | null;

  constructor(message: string, remedy: string | null = null, options?: ErrorOptions) {
    super(message, options);
    this.remedy = remedy;
  }
}

/** Something wrong with what the user typed. The command line exits with status 2. */
export class UsageError extends RingsideError {}

export interface Problem {
  message: string;
  remedy: string | null;
}

export function toProblem(error: unknown): Problem {
  if (error instanceof RingsideError) return { message: error.message, remedy: error.remedy };
  return { message: error instanceof Error ? error.message : String(error), remedy: null };
}

export function describeError(error: unknown): string {
  const { message, remedy } = toProblem(error);
  return remedy ? `${message} ${remedy}` : message;
}
