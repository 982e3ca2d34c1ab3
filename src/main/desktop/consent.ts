import { BrowserWindow, dialog } from 'electron';

/** Asks in a native dialog, which no page can answer. */
export async function askConsent(message: string, risks: readonly string[]): Promise<boolean> {
  const [window] = BrowserWindow.getAllWindows();
  if (!window) return false;
  const detail = risks.map((risk) => `• ${risk}`).join('\n');
  const options = {
    type: 'warning' as const,
    message,
    detail,
    buttons: ['Cancel', 'Allow'],
    defaultId: 0,
    cancelId: 0,
  };
  return (await dialog.showMessageBox(window, options)).response === 1;
}
