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

/** Takes anything that was thrown, or a Problem. */
export function toProblem(error: unknown): Problem {
  const { message = error, remedy = null } = Object(error);
  return { message: String(message), remedy };
}

export function describeError(error: unknown): string {
  const { message, remedy } = toProblem(error);
  return remedy ? `${message} ${remedy}` : message;
}
