import { PLAYBACKS } from '../../games/playbacks';
import type { MatchRecord } from '../../shared/match';
import { fromPortable } from '../../shared/replay';
import { listEdits } from '../store/edit-queries';
import { findMatch } from '../store/match-queries';
import type { Read } from '../store/reader';
import { type Footage, footageOf } from './footage';
import { readMatchFile } from './match-file';

/** The replay on screen, and one that the studio or an export is reading. */
const MATCHES_KEPT_OPEN = 2;

export interface OpenMatch {
  record: MatchRecord;
  video: Uint8Array | null;
  footage: Footage;
  fromFile: boolean;
}

/** Keeps the latest matches unpacked, since their pictures are asked for one at a time. */
export class OpenMatches {
  private readonly paths = new Map<string, string>();
  /** Least recently used first. */
  private readonly open = new Map<string, Promise<OpenMatch>>();
  private edits = '';

  constructor(
    private readonly home: string,
    private readonly read: Read,
  ) {}

  /** Gives a key that no stored match can have, so the window never needs to send a path. */
  addFile(path: string): string {
    const key = `file:${this.paths.size}`;
    this.paths.set(key, path);
    return key;
  }

  /** With the names that its fighters have now. */
  takeFresh(key: string): Promise<OpenMatch> {
    const edits = JSON.stringify(this.read(listEdits));
    if (edits !== this.edits) this.open.clear();
    this.edits = edits;
    return this.take(key);
  }

  take(key: string): Promise<OpenMatch> {
    const match = this.open.get(key) ?? this.load(key);
    this.open.delete(key);
    this.open.set(key, match);
    for (const stale of [...this.open.keys()].slice(0, -MATCHES_KEPT_OPEN)) this.open.delete(stale);
    match.catch(() => this.open.delete(key));
    return match;
  }

  private async load(key: string): Promise<OpenMatch> {
    const path = this.paths.get(key);
    const { record, video } = await (path === undefined ? this.fromStore(key) : this.fromFile(path));
    return { record, video, footage: footageOf(record, video), fromFile: path !== undefined };
  }

  private async fromStore(id: string): Promise<Pick<OpenMatch, 'record' | 'video'>> {
    const record = this.read(findMatch, id);
    const name = record.recording?.video;
    const video = name ? await PLAYBACKS[record.game].readVideo?.(this.home, name) : null;
    return { record, video: video ?? null };
  }

  private async fromFile(path: string): Promise<Pick<OpenMatch, 'record' | 'video'>> {
    const { match, video } = await readMatchFile(path);
    return { record: fromPortable(match), video };
  }
}
