import { setImmediate } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import type { Identity } from '../../shared/fighter';
import { bySide, type Pair } from '../../shared/game';
import type { MatchRecord, MatchSummary, Recording, SideStats } from '../../shared/match';
import { type DecisionWith, mapSystemPrompts } from '../../shared/replay';
import { withOwnNames } from '../league/boards/edits';
import { countedStats } from './counted-stats';

const SLICE_MS = 2;
const DECISIONS_START = ',"decisions":[';

/** A match as plain JSON, cheap to hand to another thread or to keep in a file. */
export interface PackedMatch {
  summary: MatchSummary;
  identities: Pair<Identity>;
  stats: Pair<SideStats>;
  /** Text that other matches are likely to repeat. The body holds positions in this list. */
  texts: string[];
  /** The pieces of one JSON value, a `Body`. */
  body: string[];
}

type Text = string | number;

export interface Body extends Pick<MatchRecord, 'sent' | 'stats' | 'timeline' | 'promptChanges' | 'orderLog'> {
  /** A second copy, under gzip's checksum, for a rescue. */
  summary: MatchSummary;
  identities: Pair<Text>;
  recording: (Omit<Recording, 'inputs' | 'rules'> & { inputs: string; rules?: Text }) | null;
  decisions: DecisionWith<Text>[];
}

/** Works in slices, since a long match would otherwise hold up the ones still running. */
export async function packMatch(record: MatchRecord): Promise<PackedMatch> {
  const { match, pieces } = startPacking(record);
  let sliceStart = performance.now();
  for (const piece of pieces) {
    match.body.push(piece);
    if (performance.now() - sliceStart > SLICE_MS) {
      await setImmediate();
      sliceStart = performance.now();
    }
  }
  return match;
}

export function packMatchAtOnce(record: MatchRecord): PackedMatch {
  const { match, pieces } = startPacking(record);
  return { ...match, body: [...pieces] };
}

function startPacking(record: MatchRecord): { match: PackedMatch; pieces: Iterable<string> } {
  const { identities, sent, stats, decisions, timeline, promptChanges, orderLog, recording, ...summary } =
    withOwnNames(record);
  const fighters = bySide((side) => JSON.stringify(identities[side]));
  const systems = bySide((side) => decisions.find((decision) => decision.side === side)?.prompt.system);
  const rules = recording?.rules;
  const texts = [...new Set([...fighters, ...systems, rules])].filter((text) => text !== undefined);
  const refer = (text: string): Text => (texts.includes(text) ? texts.indexOf(text) : text);

  const head: Omit<Body, 'decisions'> = {
    summary,
    identities: bySide((side) => refer(fighters[side])),
    sent,
    stats,
    timeline,
    promptChanges,
    orderLog,
    recording: recording && {
      ...recording,
      inputs: Buffer.from(recording.inputs).toString('base64'),
      ...(rules !== undefined && { rules: refer(rules) }),
    },
  };
  function* pieces(): Generator<string> {
    yield `${JSON.stringify(head).slice(0, -1)}${DECISIONS_START}`;
    for (const [position, decision] of mapSystemPrompts(decisions, refer).entries()) {
      yield `${position === 0 ? '' : ','}${JSON.stringify(decision)}`;
    }
    yield ']}';
  }
  return { match: { summary, identities, stats: countedStats(stats, decisions), texts, body: [] }, pieces: pieces() };
}

export function openBody(gzipped: Uint8Array): Body {
  return JSON.parse(gunzipSync(gzipped).toString());
}

/** All but the decisions, which are most of a body and most of the time that it takes to read. */
export function openBodyHead(gzipped: Uint8Array): Body {
  return headOf(gunzipSync(gzipped));
}

function headOf(json: Buffer): Body {
  return JSON.parse(`${json.toString('utf8', 0, json.indexOf(DECISIONS_START))}${DECISIONS_START}]}`);
}

/** The statistics as they were saved, and as the totals hold them. Decisions are read only where the two may differ. */
export function openStats(gzipped: Uint8Array): Record<'saved' | 'counted', Pair<SideStats>> {
  const json = gunzipSync(gzipped);
  const { stats } = headOf(json);
  const mayDiffer = !stats[0].unusable && json.includes('"moves":[]');
  return { saved: stats, counted: mayDiffer ? countedStats(stats, JSON.parse(json.toString()).decisions) : stats };
}

export function unpackMatch(
  summary: MatchSummary,
  { summary: _copy, ...body }: Body,
  texts: readonly string[],
): MatchRecord {
  const resolve = (text: Text): string => (typeof text === 'number' ? (texts[text] ?? '') : text);
  const { recording } = body;
  return {
    ...summary,
    ...body,
    identities: bySide((side) => JSON.parse(resolve(body.identities[side]))),
    // Format 1 did not record why a reply ended.
    decisions: mapSystemPrompts(body.decisions, resolve).map((decision) => ({
      ...decision,
      stop: decision.stop ?? null,
    })),
    recording:
      recording &&
      ({
        ...recording,
        inputs: new Uint8Array(Buffer.from(recording.inputs, 'base64')),
        ...(recording.rules !== undefined && { rules: resolve(recording.rules) }),
      } as Recording),
  };
}
