import type { Settings } from '../shared/settings';
import type { Time } from './match/time';

/** Keys that the user entered in the app. The command line has none. */
export interface KeySource {
  get(id: string): string | undefined;
}

/** What the desktop app, the command line or a test hands to every part of the product. */
export interface Context {
  /** The data folder. */
  home: string;
  /** The folder of built entries, where `NAME.worker.ts` is found as `NAME.worker.js`. */
  programDir: string;
  env: Readonly<Record<string, string | undefined>>;
  keys: KeySource;
  settings(): Settings;
  time: Time;
  log(message: string): void;
}
