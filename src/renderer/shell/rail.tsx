import {
  Boxes,
  ChartScatter,
  Clapperboard,
  Container,
  Joystick,
  ListOrdered,
  type LucideIcon,
  PenLine,
  Settings,
  Swords,
  Trophy,
} from 'lucide-react';
import type { JSX } from 'react';
import { SCREEN_TITLES, SCREENS, type ScreenId } from '../../shared/screens';
import { navigate } from '../navigation';

const ICONS: Readonly<Record<ScreenId, LucideIcon>> = {
  fight: Swords,
  tournament: Trophy,
  leaderboard: ListOrdered,
  insights: ChartScatter,
  matches: Clapperboard,
  studio: PenLine,
  booth: Joystick,
  models: Boxes,
  setup: Container,
  settings: Settings,
};

export function Rail({ current }: { current: ScreenId }): JSX.Element {
  return (
    <nav className="rail" aria-label="Screens">
      <div className="rail-mark" aria-hidden>
        <span className="side-0">Ring</span>
        <span className="side-1">side</span>
      </div>
      {SCREENS.map((screen) => {
        const Icon = ICONS[screen];
        return (
          <button
            key={screen}
            type="button"
            className={`rail-link rail-link-${screen}`}
            aria-current={screen === current ? 'page' : undefined}
            onClick={() => navigate({ screen })}
          >
            <Icon size={20} strokeWidth={1.75} />
            {SCREEN_TITLES[screen]}
          </button>
        );
      })}
    </nav>
  );
}
