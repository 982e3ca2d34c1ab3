import { statSync } from 'node:fs';
import { RingsideError, toProblem } from '../../shared/errors';
import { connect, databasePath } from './database';
import { explainQueryFault } from './faults';
import { type Insertion, insertMatch } from './insert-match';
import type { PackedMatch } from './packed-match';
import { type Database, inTransaction } from './sql';
import { keepUnsaved, reserveSpace, storeUnsaved, unsavedFolder } from './unsaved';

const RETRY_MS = 5000;

interface Job {
  match: PackedMatch;
  resolve(insertion: Insertion): void;
  reject(error: unknown): void;
}

/** Writes finished matches, and never drops one: the database, else a file, else memory until the disk has room. */
export class MatchWriter {
  private db: Database | undefined;
  private queue: Job[] = [];
  private held: PackedMatch[] = [];
  private retry: NodeJS.Timeout | undefined;
  private inode: number | undefined;

  constructor(private readonly home: string) {}

  /** Matches that end together share one commit, and so one wait for the disk. */
  save(match: PackedMatch): Promise<Insertion> {
    return new Promise((resolve, reject) => {
      if (this.queue.push({ match, resolve, reject }) === 1) setImmediate(() => this.flush());
    });
  }

  connection(): Database {
    const path = databasePath(this.home);
    const inode = statSync(path, { throwIfNoEntry: false })?.ino;
    this.inode ??= inode;
    // SQLite would go on writing to a file that has been deleted or set aside.
    if (inode === undefined || inode !== this.inode) {
      throw new RingsideError(`${path} was moved or deleted while in use.`, 'Start Ringside again.');
    }
    // Once the reserve is spent, what is left of it is for waiting matches: one failed write here would take it all.
    reserveSpace(this.home);
    if (!this.db) {
      const db = connect(path);
      db.exec('PRAGMA synchronous = FULL');
      this.db = db;
    }
    return this.db;
  }

  close(): void {
    this.flush();
    if (this.retry) this.catchUp();
    clearTimeout(this.retry);
    this.db?.close();
    if (this.held.length > 0) {
      const ids = this.held.map(({ summary }) => summary.id).join(', ');
      throw new RingsideError(`These finished matches could not be written, and are lost: ${ids}.`);
    }
  }

  private flush(): void {
    const jobs = this.queue.splice(0);
    if (jobs.length === 0) return;
    try {
      const db = this.connection();
      const done = inTransaction(db, () => jobs.map((job) => ({ job, insertion: insertMatch(db, job.match) })));
      for (const { job, insertion } of done) job.resolve(insertion);
    } catch (error) {
      const { message, remedy } = toProblem(explainQueryFault(this.home, error));
      for (const { match, reject } of jobs) {
        const fate = this.setAside(match)
          ? `It is safe in ${unsavedFolder(this.home)}, and will be added when the database can take it.`
          : 'Ringside keeps trying while it is open; if it closes first, the match is lost.';
        reject(new RingsideError(`The match could not be saved. ${message}`, `${remedy ?? ''} ${fate}`.trim()));
      }
      this.retry ??= setTimeout(() => this.catchUp(), RETRY_MS);
    }
  }

  /** True if the match reached the disk. */
  private setAside(match: PackedMatch): boolean {
    try {
      keepUnsaved(this.home, match);
      return true;
    } catch {
      this.held.push(match);
      return false;
    }
  }

  private catchUp(): void {
    clearTimeout(this.retry);
    for (const match of this.held.splice(0)) this.setAside(match);
    this.retry = this.drained() ? undefined : setTimeout(() => this.catchUp(), RETRY_MS);
  }

  private drained(): boolean {
    try {
      return storeUnsaved(this.connection(), this.home) === 0 && this.held.length === 0;
    } catch {
      return false;
    }
  }
}
