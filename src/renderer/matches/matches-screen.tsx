import './matches.css';
import type { JSX } from 'react';
import { useRoute } from '../navigation';
import { MatchBrowser } from './match-browser';
import { ReplayPage } from './replay-page';

export default function MatchesScreen(): JSX.Element {
  const matchId = useRoute((route) => route.matchId);
  return matchId === undefined ? <MatchBrowser /> : <ReplayPage key={matchId} id={matchId} />;
}
