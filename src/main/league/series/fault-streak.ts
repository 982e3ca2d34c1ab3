const PROBATION_FAULTS = 2;
const BENCHING_FAULTS = 5;

/**
 * Counts the faults of one fighter, or of the game, since its last good match. Matches are ordered by their start:
 * a hung one ends late and a refused one early, so the order in which they end would bunch the faults together.
 */
export class FaultStreak {
  lastCause = '';
  private faults: number[] = [];
  private lastGood = -1;
  private running = 0;
  private lastStarted = -1;
  private startedBeforeLastFault = -1;

  /** On probation, it plays one match at a time. */
  get mayPlay(): boolean {
    return this.faults.length < PROBATION_FAULTS || (this.running === 0 && !this.out);
  }

  /** A match still in progress may yet clear its name. */
  get out(): boolean {
    return this.faults.length >= BENCHING_FAULTS && this.running === 0;
  }

  started(startOrder: number): void {
    this.running++;
    this.lastStarted = startOrder;
  }

  ended(): void {
    this.running--;
  }

  good(startOrder: number): void {
    this.lastGood = Math.max(this.lastGood, startOrder);
    this.faults = this.faults.filter((fault) => fault > this.lastGood);
  }

  /** One outage voids every match in progress, and counts once. */
  fault(startOrder: number, cause: string): void {
    this.lastCause = cause;
    if (startOrder <= Math.max(this.lastGood, this.startedBeforeLastFault)) return;
    this.faults.push(startOrder);
    this.startedBeforeLastFault = this.lastStarted;
  }
}
