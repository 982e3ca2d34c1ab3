import { join } from 'node:path';
import { BrowserWindow, type Rectangle, screen } from 'electron';
import Store from 'electron-store';
import icon from '../../../resources/icon.png?asset';
import { PAGE_URL } from './pages';

const SMALLEST = { minWidth: 960, minHeight: 640 };
const FIRST_SIZE = { width: 1360, height: 860 };

interface Placement {
  bounds?: Rectangle;
  maximized?: boolean;
}

/** Opens the window, with no page yet, where it last was, if that is still on a screen. */
export function openWindow(programDir: string, log: (message: string) => void): BrowserWindow {
  const placement = new Store<Placement>({ name: 'placement', clearInvalidConfig: true });
  const { bounds, maximized } = placement.store;
  const window = new BrowserWindow({
    ...(bounds && isOnScreen(bounds) ? bounds : FIRST_SIZE),
    ...SMALLEST,
    icon,
    title: 'Ringside',
    backgroundColor: '#0b0d12',
    autoHideMenuBar: true,
    webPreferences: {
      preload: join(programDir, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  if (maximized) window.maximize();
  window.on('close', () => {
    try {
      placement.set({ bounds: window.getNormalBounds(), maximized: window.isMaximized() });
    } catch (error) {
      log(`The window's place was not saved: ${error}`);
    }
  });
  window.webContents.on('will-navigate', (event) => event.url === PAGE_URL || event.preventDefault());
  return window;
}

function isOnScreen({ x, y, width }: Rectangle): boolean {
  const grip = { x: x + width / 2, y: y + 20 };
  return screen
    .getAllDisplays()
    .some(
      ({ bounds: area }) =>
        grip.x >= area.x && grip.x <= area.x + area.width && grip.y >= area.y && grip.y <= area.y + area.height,
    );
}
