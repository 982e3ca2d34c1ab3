/** One thing that a game needs. The set-up screen and `ringside doctor` show the same list. */
export interface Check {
  id: string;
  name: string;
  ok: boolean;
  /** What was found, or what is wrong. */
  detail: string;
  remedy: string | null;
  /** Text that is safe to share, from a check that leaves some. */
  report?: string;
}

export interface SelfCheckProgress {
  doing: string;
  /** From 1, or 0 before the first. */
  step: number;
  steps: number;
}

export interface PullProgress {
  doneBytes: number;
  /** Grows as Docker learns the size of each layer. */
  totalBytes: number;
}
