import type { BrowserWindow } from 'electron';
import type { OnUpgrade } from '../store/upgrade';
import { lazyThread } from '../threads/thread';
import type { UpgradeApi } from '../threads/upgrade.worker';
import { PAGE_URL } from './pages';

/** Upgrades the data folder on another thread, so that the window can show how far that has come. */
export async function upgradeInWindow(window: BrowserWindow, home: string, programDir: string): Promise<void> {
  // The upgrade goes on without its page, if the user closes the window.
  const show = async (step: string): Promise<void> =>
    window.isDestroyed() ? undefined : window.loadURL(new URL(`upgrade.html#${step}`, PAGE_URL).href).catch(() => {});
  const onUpgrade: OnUpgrade = ({ id }) => void show(id);
  const thread = lazyThread<UpgradeApi>(programDir, 'upgrade', undefined, { onUpgrade });
  await show('');
  try {
    await thread.call('upgrade', home);
  } catch (error) {
    if (!window.isDestroyed()) window.hide();
    throw error;
  } finally {
    await thread.close();
  }
}
