/** Holds the game still while anyone has a reason to. */
export class Gate<Reason> {
  private readonly holds = new Set<{ reason: Reason }>();
  private wake: (() => void) | null = null;

  constructor(private readonly onChange: () => void) {}

  get held(): boolean {
    return this.holds.size > 0;
  }

  get reasons(): Reason[] {
    return [...this.holds].map(({ reason }) => reason);
  }

  /** The result releases this hold, and may be called again without effect. */
  hold(reason: Reason): () => void {
    const hold = { reason };
    this.holds.add(hold);
    this.onChange();
    return () => {
      if (!this.holds.delete(hold)) return;
      this.onChange();
      if (!this.held) this.wake?.();
    };
  }

  /** For the one loop that this gate holds. */
  async opened(signal: AbortSignal): Promise<void> {
    const wake = (): void => this.wake?.();
    signal.addEventListener('abort', wake);
    while (this.held && !signal.aborted)
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    signal.removeEventListener('abort', wake);
  }
}
