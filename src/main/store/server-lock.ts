import { connect } from './database';
import { faultOf } from './faults';
import type { Database } from './sql';

/** Tells other Ringside processes that this one is using a server. SQLite's lock is portable, and dies with its holder. */
export class ServerLock {
  private readonly uses = new Set<{ alone: boolean }>();
  private db: Database | null = null;
  private held: 'alone' | 'shared' | null = null;

  constructor(private readonly path: string) {}

  /** Null if another process is in the way. The result ends this use. */
  take(alone: boolean): (() => void) | null {
    const use = { alone };
    const release = (): void => {
      this.uses.delete(use);
      this.update();
    };
    this.uses.add(use);
    if (this.update()) return release;
    release();
    return null;
  }

  private update(): boolean {
    const uses = [...this.uses];
    const wanted = uses.some(({ alone }) => alone) ? 'alone' : uses.length > 0 ? 'shared' : null;
    if (wanted === this.held) return true;
    this.db?.close();
    this.db = null;
    this.held = null;
    if (!wanted) return true;
    this.db = connect(this.path);
    try {
      const begin = wanted === 'alone' ? 'BEGIN EXCLUSIVE' : 'BEGIN; PRAGMA schema_version';
      this.db.exec(`PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF; ${begin}`);
      this.held = wanted;
      return true;
    } catch (error) {
      if (faultOf(error) !== 'busy') throw error;
      return false;
    }
  }
}
