import { type Problem, UsageError } from '../../shared/errors';
import { type Settings, settingsSchema } from '../../shared/settings';
import { changeSettings, dropUnreadableSettings, readSettings } from '../settings-file';

export interface Preferences {
  notice: Problem | null;
  get(): Settings;
  /**
   * Throws, and changes nothing, if a value is out of range or cannot be saved.
   * Setting `unreadableLimit` to null accepts the limits that are shown.
   */
  update(changes: Record<string, unknown>): Settings;
}

export function openPreferences(home: string): Preferences {
  let { settings, notice } = readSettings(home);
  return {
    notice,
    get() {
      // The user may have corrected the file since.
      if (settings.unreadableLimit) ({ settings } = readSettings(home));
      return settings;
    },
    update(changes) {
      const { data, error } = settingsSchema.safeParse({ ...settings, ...changes });
      if (error) {
        const [issue] = error.issues;
        throw new UsageError(`The setting ${issue?.path.join('.')} was not changed.`, `${issue?.message}.`);
      }
      if (changes.unreadableLimit === null) dropUnreadableSettings(home);
      // Only what the user chose is stored, so that the rest follows the defaults.
      changeSettings(home, Object.fromEntries(Object.entries(data).filter(([name]) => name in changes)));
      ({ settings } = readSettings(home));
      return settings;
    },
  };
}
