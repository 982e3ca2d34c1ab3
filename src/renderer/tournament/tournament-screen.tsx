import './tournament.css';
import type { JSX } from 'react';
import { useRoute } from '../navigation';
import { TournamentPage } from './tournament-page';
import { TournamentSetup } from './tournament-setup';
import { useShownTournament } from './tournament-store';

export default function TournamentScreen(): JSX.Element {
  const asked = useRoute((route) => route.tournament);
  const remembered = useShownTournament((shown) => shown.name);
  const name = asked ?? remembered;
  return name === null ? <TournamentSetup /> : <TournamentPage key={name} name={name} />;
}
