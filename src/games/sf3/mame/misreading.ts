import { RingsideError } from '../../../shared/errors';
import type { Memory } from './memory';

/** The game did not do what Ringside expects of it, so nothing read from it can be trusted. */
export class Misreading extends RingsideError {
  /** A few dozen numbers, and no game code. */
  readonly memory: Memory;

  constructor(what: string, { memory }: { memory: Memory }) {
    super(
      `Ringside cannot follow the game in MAME: ${what}.`,
      'Please report this, with your version of MAME. Until it is mended, play in the dojo or through DIAMBRA.',
    );
    this.memory = memory;
  }
}
