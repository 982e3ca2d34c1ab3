export type CheckId = 'data' | 'mame' | 'self-check' | 'docker' | 'image' | 'rom' | 'login' | 'engine';

/** One thing that a game needs. The set-up screen and `ringside doctor` show the same list. */
export interface Check {
  id: CheckId;
  name: string;
  ok: boolean;
  /** What was found, or what is wrong. */
  detail: string;
  remedy: string | null;
}

export interface PullProgress {
  doneBytes: number;
  /** Grows as Docker learns the size of each layer. */
  totalBytes: number;
}
