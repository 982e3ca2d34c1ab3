import { ArrowLeft, Pause, PenLine, Play, Square, Volume2, VolumeX } from 'lucide-react';
import type { JSX } from 'react';
import { GAMES } from '../../games/registry';
import { KINDS } from '../../shared/fighter-kinds';
import { formatPercent } from '../../shared/format';
import type { MatchSnapshot } from '../../shared/match';
import { invoke } from '../bridge';
import { updateSettings, useSettings } from '../settings/settings-store';
import { StageButton } from '../stage/stageable';
import { Button, IconButton } from '../ui/button';
import { setDock, stopWatching } from './fight-store';

export function RingControls({ match, docked }: { match: MatchSnapshot; docked: boolean }): JSX.Element {
  const { id: matchId, setup, series, speed, identities } = match;
  const muted = useSettings((settings) => settings.muted);
  const paused = match.status.state === 'paused';
  const facts = [
    series?.name,
    GAMES[setup.game].title,
    `${setup.clock} clock`,
    setup.rounds === 'endless' && 'sparring',
    speed < 1 && `${formatPercent(speed)} speed`,
  ];
  return (
    <div className="row">
      {series ? (
        <Button icon={ArrowLeft} onClick={stopWatching}>
          Stop watching
        </Button>
      ) : (
        <>
          <Button icon={paused ? Play : Pause} onClick={() => invoke('fight.setPaused', { matchId, paused: !paused })}>
            {paused ? 'Resume' : 'Pause'}
          </Button>
          <Button icon={Square} onClick={() => invoke('fight.stop', { matchId })}>
            Stop
          </Button>
        </>
      )}
      <span className="grow truncate dim ring-facts">{facts.filter(Boolean).join(' · ')}</span>
      {!series && !docked && identities.some(({ kind }) => KINDS[kind].readsPrompt) && (
        <Button variant="quiet" icon={PenLine} onClick={() => setDock(true)}>
          Edit prompt
        </Button>
      )}
      <StageButton />
      <IconButton
        icon={muted ? VolumeX : Volume2}
        label={muted ? 'Unmute' : 'Mute'}
        onClick={() => updateSettings({ muted: !muted })}
      />
    </div>
  );
}
