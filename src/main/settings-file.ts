import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { closest, distance } from 'fastest-levenshtein';
import { type Problem, RingsideError, toProblem } from '../shared/errors';
import { FREE_OF_COST, MOST_VIDEO_MB, type Settings, settingsSchema } from '../shared/settings';
import { explainingFaults } from './store/faults';
import { writeWhole } from './write-whole';

type Name = keyof typeof settingsSchema.shape;
type Written = Record<string, unknown>;

const NAMES = Object.keys(settingsSchema.shape) as Name[];

export interface StoredSettings {
  settings: Settings;
  /** Set when any of the file cannot be read. */
  notice: Problem | null;
}

interface Fault {
  cause: string;
  mayBeLimit: boolean;
}

interface Reading {
  /** Null unless the file is a JSON object. */
  written: Written | null;
  sound: Written;
  faults: Fault[];
}

/** Never changes the file. What cannot be read takes its default, but no default stands in for a limit. */
export function readSettings(home: string): StoredSettings {
  const { sound, faults } = read(pathIn(home));
  const settings = settingsSchema.parse(sound);
  if (faults.length === 0) return { settings, notice: null };

  const causes = faults.map(({ cause }) => cause).join('; ');
  const found = `In ${pathIn(home)}, ${causes}.`;
  if (!faults.some(({ mayBeLimit }) => mayBeLimit)) {
    return { settings, notice: { message: found, remedy: 'Correct the file. The rest of it applies.' } };
  }
  const notice = {
    message: `Paid models are stopped, because a limit may have been missed. ${found}`,
    remedy: 'Correct the file, or accept the limits that the app shows in Settings, under General.',
  };
  return { settings: { ...settings, unreadableLimit: notice }, notice };
}

/** Keeps whatever else the file holds, whether or not it can be read. */
export function changeSettings(home: string, changes: Written): void {
  const { written, faults } = read(pathIn(home));
  if (written) write(home, { ...written, ...changes });
  else {
    throw new RingsideError(
      `The change was not saved. In ${pathIn(home)}, ${faults[0]?.cause}.`,
      'Correct the file, or accept the limits shown in Settings, under General.',
    );
  }
}

/** Leaves only what can be read in the file, and keeps a copy of it as it was. */
export function dropUnreadableSettings(home: string): void {
  const { sound, faults } = read(pathIn(home));
  if (faults.length === 0) return;
  explainingFaults(home, () => copyFileSync(pathIn(home), join(home, `settings.damaged-${Date.now()}.json`)));
  write(home, sound);
}

function pathIn(home: string): string {
  return join(home, 'settings.json');
}

function write(home: string, settings: Written): void {
  explainingFaults(home, () => writeWhole(pathIn(home), JSON.stringify(settings, null, '\t')));
}

function read(path: string): Reading {
  let text: string;
  try {
    text = legacyHookDecode(readFileSync(path));
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(Object(error).code)) return { written: {}, sound: {}, faults: [] };
    return keepingVideos(unreadable(`the text cannot be read (${oneLine(error)})`));
  }
  const reading = parse(text);
  const quotaMissed = reading.faults.length > 0 && !('videoQuotaMb' in reading.sound) && /video|quota/i.test(text);
  return quotaMissed ? keepingVideos(reading) : reading;
}

/** The default quota could be below the user's, and would remove videos for good. */
function keepingVideos(reading: Reading): Reading {
  const fault = { cause: 'every video is kept until videoQuotaMb is set again', mayBeLimit: false };
  return { ...reading, sound: { ...reading.sound, videoQuotaMb: MOST_VIDEO_MB }, faults: [...reading.faults, fault] };
}

function oneLine(error: unknown): string {
  return toProblem(error).message.replace(/[\s\p{C}]+/gu, ' ');
}

function parse(text: string): Reading {
  let written: Written;
  try {
    written = JSON.parse(text);
  } catch (error) {
    return unreadable(`the text is not JSON (${oneLine(error)})`);
  }
  if (written?.constructor !== Object) return unreadable('the text is not one JSON object');

  const entries = Object.entries(written).map(([name, value]) => ({ name, value, fault: faultIn(name, value) }));
  return {
    written,
    sound: Object.fromEntries(entries.flatMap(({ name, value, fault }) => (fault ? [] : [[name, value]]))),
    faults: entries.flatMap(({ fault }) => fault ?? []),
  };
}

function unreadable(cause: string): Reading {
  return { written: null, sound: {}, faults: [{ cause, mayBeLimit: true }] };
}

function faultIn(key: string, value: unknown): Fault | null {
  const name = NAMES.find((known) => known === key);
  if (name) {
    const issue = settingsSchema.shape[name].safeParse(value).error?.issues[0];
    if (!issue) return null;
    const cause = `${[name, ...issue.path].join('.')} cannot be used (${issue.message})`;
    return { cause, mayBeLimit: !FREE_OF_COST.includes(name) };
  }

  const unknown = `${JSON.stringify(key.slice(0, 60))} is not a setting`;
  const plain = key.replace(/[\W_]/g, '').toLowerCase();
  const nearest = closest(
    plain,
    NAMES.map((known) => known.toLowerCase()),
  );
  const meant =
    distance(plain, nearest) <= nearest.length / 4 && NAMES.find((known) => known.toLowerCase() === nearest);
  if (meant) return { cause: `${unknown} (did you mean ${meant}?)`, mayBeLimit: !FREE_OF_COST.includes(meant) };
  // A number under a name such as "budget" may be a limit. Words alone are a remark.
  return /\d/.test(JSON.stringify(value)) ? { cause: unknown, mayBeLimit: true } : null;
}
