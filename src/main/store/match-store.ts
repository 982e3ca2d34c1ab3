import { RingsideError } from '../../shared/errors';
import type { MatchOptions, MatchRecord, MatchSummary } from '../../shared/match';
import type { MatchFilter, MatchPage, MatchQuery } from '../../shared/match-query';
import type { PastMatch } from '../league/spending/forecast';
import type { MatchStore } from '../match/running-match';
import type { ReaderApi } from '../threads/store-reader.worker';
import type { WriterApi } from '../threads/store-writer.worker';
import type { Thread } from '../threads/thread';
import type { Insertion } from './insert-match';
import { findMatch, pageBefore, recentMatchesOf } from './match-queries';
import { packMatch } from './packed-match';
import type { Read } from './reader';

export interface Matches extends MatchStore {
  /** Throws unless exactly one match has this id, or an id that starts so. */
  get(idOrPrefix: string): MatchRecord;
  list(query?: MatchQuery): Promise<MatchPage>;
  /** Newest first, read a page at a time. With `asPlayed`, a match that is off the boards still reads as rated. */
  all(filter?: MatchFilter & { asPlayed?: boolean }): Generator<MatchSummary>;
  /** Newest first, without void matches. */
  recentOf(fighterKey: string, count: number): MatchSummary[];
  pastOf(fighterKey: string, on: Pick<MatchOptions, 'game' | 'clock'>): Promise<PastMatch[]>;
  /** Hears of each match that this program stores. Returns the way to unsubscribe. */
  onSaved(listener: (summary: MatchSummary) => void): () => void;
  /** Resolves when no save is under way. */
  settled(): Promise<void>;
}

interface Deps {
  read: Read;
  reader: Thread<ReaderApi>;
  writer: Thread<WriterApi>;
}

export function createMatches({ read, reader, writer }: Deps): Matches {
  const listeners = new Set<(summary: MatchSummary) => void>();
  const underWay = new Set<Promise<unknown>>();

  async function write(record: MatchRecord): Promise<Insertion> {
    const match = await packMatch(record);
    const insertion = await writer.call('save', match);
    if (insertion === 'stored') for (const listener of listeners) listener(match.summary);
    return insertion;
  }

  function tracked(save: Promise<Insertion>): Promise<Insertion> {
    underWay.add(save);
    return save.finally(() => underWay.delete(save));
  }

  return {
    async save(record) {
      if ((await tracked(write(record))) !== 'slot-taken') return;
      throw new RingsideError(
        `This match of "${record.series?.name}" had already been played, so the second result is kept unrated.`,
        'Run it in one program at a time.',
      );
    },
    get: (idOrPrefix) => read(findMatch, idOrPrefix),
    list: (query = {}) => reader.call('searchMatches', query),
    *all(filter = {}) {
      let seq: number | undefined = Number.MAX_SAFE_INTEGER;
      while (seq !== undefined) {
        const page: ReturnType<typeof pageBefore> = read(pageBefore, filter, seq);
        yield* page.matches;
        seq = page.next;
      }
    },
    recentOf: (fighterKey, count) => read(recentMatchesOf, fighterKey, count),
    pastOf: (fighterKey, on) => reader.call('readPastMatches', fighterKey, on),
    onSaved(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async settled() {
      await Promise.allSettled(underWay);
    },
  };
}
