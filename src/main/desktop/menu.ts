import { app, Menu, type MenuItemConstructorOptions } from 'electron';
import { SCREEN_TITLES, SCREENS, type ScreenId } from '../../shared/screens';

export interface MenuActions {
  navigate(screen: ScreenId): void;
  showDataFolder(): void;
  showLog(): void;
  copyDiagnostics(): void;
}

export function buildMenu(actions: MenuActions): Menu {
  const screens = SCREENS.map((screen, index) => ({
    label: SCREEN_TITLES[screen],
    accelerator: `CmdOrCtrl+${screen === 'settings' ? ',' : index + 1}`,
    click: () => actions.navigate(screen),
  }));
  const template: (MenuItemConstructorOptions | false)[] = [
    process.platform === 'darwin' && { role: 'appMenu' },
    { role: 'fileMenu' },
    { role: 'editMenu' },
    {
      label: 'View',
      submenu: [
        { role: 'reload' },
        { role: 'toggleDevTools', visible: !app.isPackaged, enabled: !app.isPackaged },
        { type: 'separator' },
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { type: 'separator' },
        { role: 'togglefullscreen' },
      ],
    },
    { label: 'Go', submenu: screens },
    { role: 'windowMenu' },
    {
      role: 'help',
      submenu: [
        { label: 'Copy Diagnostics', click: actions.copyDiagnostics },
        { label: 'Show Log File', click: actions.showLog },
        { label: 'Show Data Folder', click: actions.showDataFolder },
        { type: 'separator' },
        { role: 'about' },
      ],
    },
  ];
  return Menu.buildFromTemplate(template.filter((item) => item !== false));
}
