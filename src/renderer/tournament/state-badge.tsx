import type { ComponentProps, JSX } from 'react';
import { STATE_TITLES, type TournamentState } from '../../shared/tournament';
import { Badge } from '../ui/badge';

const TONES: Partial<Record<TournamentState, ComponentProps<typeof Badge>['tone']>> = {
  running: 'accent',
  elsewhere: 'accent',
  waiting: 'accent',
  paused: 'warning',
  finished: 'good',
  'out-of-budget': 'warning',
  stalled: 'bad',
};

export function StateBadge({ state }: { state: TournamentState }): JSX.Element {
  return <Badge tone={TONES[state]}>{STATE_TITLES[state]}</Badge>;
}
