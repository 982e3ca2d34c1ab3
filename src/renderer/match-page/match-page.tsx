import { Play, Volume2, VolumeX } from 'lucide-react';
import { type JSX, type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { PORTABLE_PLAYBACKS } from '../../games/portable-playbacks';
import { headline } from '../../shared/display/match-words';
import { formatDateTime } from '../../shared/format';
import { SIDES } from '../../shared/game';
import type { PageMatch } from '../../shared/match-page';
import { fromPortable } from '../../shared/replay';
import { useVolume } from '../game/sound/volume';
import { Playhead } from '../matches/playhead';
import { ReplayCorner } from '../matches/replay-corner';
import { ReplayPicture } from '../matches/replay-picture';
import { Timeline } from '../matches/timeline';
import { IconButton } from '../ui/button';
import { Screen } from '../ui/screen';
import { Select } from '../ui/select';
import '../matches/matches.css';
import './match-page.css';

const VOLUME = 0.7;

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

function playheadOf({ match, recording }: PageMatch): Playhead {
  const inputs = bytesOf(recording.inputs);
  const footage = PORTABLE_PLAYBACKS[match.game]?.open(fromPortable(match), { ...recording, inputs }, null);
  // It waits for a press, since a browser plays no sound before one.
  return new Playhead(match.frames, async (frame) => (await footage?.frameAt(frame)) ?? null, false);
}

function SoundButton(): JSX.Element {
  const audible = useVolume((volume) => volume > 0);
  return (
    <IconButton
      icon={audible ? Volume2 : VolumeX}
      label={audible ? 'Mute' : 'Turn the sound on'}
      onClick={() => useVolume.setState(audible ? 0 : VOLUME)}
    />
  );
}

function Player({ shown, picker }: { shown: PageMatch; picker: ReactNode }): JSX.Element {
  const { match, cuts } = shown;
  const [playhead] = useState(() => playheadOf(shown));
  const waiting = useStore(playhead.position, ({ frame, playing }) => frame === 0 && !playing);
  const title = match.fighters.join(' vs ');
  useEffect(() => playhead.run(), [playhead]);
  useEffect(() => {
    document.title = `${title} · Ringside`;
  }, [title]);

  const facts = [headline(match), `${match.clock} clock`, match.series?.name, formatDateTime(match.startedAt)];
  return (
    <Screen
      title={title}
      note={facts.filter(Boolean).join(' · ')}
      className="match-page"
      actions={
        <>
          {picker}
          <SoundButton />
        </>
      }
    >
      <div className="replay-stage">
        <div className="replay-picture">
          <ReplayPicture match={match} playhead={playhead} />
          {waiting && (
            <button type="button" className="match-page-start" aria-label="Watch" onClick={() => playhead.toggle()}>
              <Play />
            </button>
          )}
        </div>
      </div>
      <Timeline match={match} playhead={playhead} />
      {SIDES.map((side) => (
        <ReplayCorner key={side} match={match} side={side} playhead={playhead} />
      ))}
      <p className="match-page-foot">Made with Ringside, where language models fight in real time. {cuts}</p>
    </Screen>
  );
}

useVolume.setState(VOLUME);

/** All of an exported page. */
export function MatchPage({ matches }: { matches: PageMatch[] }): ReactNode {
  const [place, setPlace] = useState(0);
  const shown = matches[place];
  const options = matches.map(({ match }, value) => ({ value, label: `${value + 1}. ${match.fighters.join(' vs ')}` }));
  const picker = options.length > 1 && (
    <Select aria-label="Match" value={place} options={options} onChange={setPlace} />
  );
  return shown && <Player key={place} shown={shown} picker={picker} />;
}
