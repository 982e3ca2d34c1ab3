import './shell.css';
import { type JSX, useEffect } from 'react';
import { useRoute } from '../navigation';
import { Spinner } from '../ui/spinner';
import { Toasts } from '../ui/toast';
import { FaultBoundary } from './fault-boundary';
import { Rail } from './rail';
import { loadScreen, preloadScreens, useScreens } from './screens';

export function Shell(): JSX.Element {
  const screen = useRoute((route) => route.screen);
  const Current = useScreens((loaded) => loaded[screen]);
  useEffect(() => void loadScreen(screen), [screen]);
  useEffect(() => void preloadScreens(), []);
  return (
    <div className="shell">
      {screen !== 'booth' && <Rail current={screen} />}
      <main className="shell-main">
        <FaultBoundary key={screen}>{Current ? <Current /> : <Spinner label="Loading" block />}</FaultBoundary>
      </main>
      <Toasts />
    </div>
  );
}
