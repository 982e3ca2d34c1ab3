import './fight.css';
import type { JSX } from 'react';
import { useMatch } from '../match/use-match';
import { Spinner } from '../ui/spinner';
import { useFightView } from './fight-store';
import { Lobby } from './lobby';
import { Ring } from './ring';

export default function FightScreen(): JSX.Element {
  const visited = useMatch(useFightView((view) => view.visit?.matchId ?? null));
  const own = useMatch(useFightView((view) => view.matchId));
  const match = visited === null ? own : visited;
  if (match === undefined) return <Spinner label="Entering the ring" block />;
  return match ? <Ring key={match.id} match={match} /> : <Lobby />;
}
