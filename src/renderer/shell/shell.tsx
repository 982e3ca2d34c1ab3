import './shell.css';
import { type ComponentType, type JSX, lazy, Suspense } from 'react';
import type { ScreenId } from '../../shared/screens';
import FightScreen from '../fight/fight-screen';
import { useRoute } from '../navigation';
import { Spinner } from '../ui/spinner';
import { Toasts } from '../ui/toast';
import { FaultBoundary } from './fault-boundary';
import { Rail } from './rail';

const loaders = import.meta.glob<{ default: ComponentType }>(['../*/*-screen.tsx', '!../fight/*']);
const screens = new Map<string, ComponentType>(Object.entries(loaders).map(([path, load]) => [path, lazy(load)]));

function screenOf(id: ScreenId): ComponentType {
  return screens.get(`../${id}/${id}-screen.tsx`) ?? FightScreen;
}

export function Shell(): JSX.Element {
  const screen = useRoute((route) => route.screen);
  const Current = screenOf(screen);
  return (
    <div className="shell">
      {screen !== 'booth' && <Rail current={screen} />}
      <main className="shell-main">
        <FaultBoundary key={screen}>
          <Suspense fallback={<Spinner label="Loading" block />}>
            <Current />
          </Suspense>
        </FaultBoundary>
      </main>
      <Toasts />
    </div>
  );
}
