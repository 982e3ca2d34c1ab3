import './ui/theme.css';
import { createRoot } from 'react-dom/client';
import { invoke, onEvent } from './bridge';
import { showFight } from './fight/fight-store';
import { navigate } from './navigation';
import { adoptSettings } from './settings/settings-store';
import { Shell } from './shell/shell';
import { toastProblem } from './ui/toast';

function logFault(error: unknown): void {
  void invoke('system.log', { message: String(error instanceof Error ? error.stack : error).slice(0, 10_000) });
}

window.addEventListener('error', ({ error, message }) => logFault(error ?? message));
// So that a request that nobody waits for can still not fail in silence.
window.addEventListener('unhandledrejection', ({ reason }) => toastProblem(reason));
onEvent('system.navigate', (screen) => navigate({ screen }));
onEvent('system.notice', toastProblem);

const welcome = await invoke('system.welcome');
adoptSettings(welcome.settings);
for (const notice of welcome.notices) toastProblem(notice);
if (welcome.booth) navigate({ screen: 'booth' });
else if (welcome.matchId) showFight(welcome.matchId);
createRoot(document.getElementById('root') as HTMLElement, { onCaughtError: logFault }).render(<Shell />);
