import './tournament.css';
import type { JSX } from 'react';
import { TournamentPage } from './tournament-page';
import { TournamentSetup } from './tournament-setup';
import { useShownTournament } from './tournament-store';

export default function TournamentScreen(): JSX.Element {
  const name = useShownTournament((shown) => shown.name);
  return name === null ? <TournamentSetup /> : <TournamentPage key={name} name={name} />;
}
