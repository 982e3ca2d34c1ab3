import type { Problem } from '../../../shared/errors';
import type { Events } from '../../../shared/ipc/contract';
import type { Settings } from '../../../shared/settings';
import type { App } from '../../app';
import type { KeyVault } from '../keys';

export interface FileKind {
  name: string;
  extensions: string[];
}

/** What an IPC handler may use. Paths come from native dialogs, never from the window. */
export interface Desktop {
  app: App;
  keys: KeyVault;
  send<Name extends keyof Events>(name: Name, payload: Events[Name]): void;
  updateSettings(changes: Partial<Settings>): void;
  /** Each gives null when the user cancels. */
  chooseFileToOpen(kind: FileKind): Promise<string | null>;
  chooseFileToSave(kind: FileKind, suggestedName: string): Promise<string | null>;
  /** Keeps the computer awake, and makes quitting ask first, until the result is called. */
  holdOpen(activity: string): () => void;
  /** Full screen, with the menu and every request that booth mode does not need out of reach. */
  setBooth(on: boolean): void;
  inBooth(): boolean;
  /** The page was reloaded or has crashed, so whatever it had asked to hear can stop. */
  onPageLeft(listener: () => void): void;
  takeNotices(): Problem[];
  copyDiagnostics(): void;
  showDataFolder(): void;
}
