import { type JSX, memo, useEffect, useRef, useState } from 'react';
import { shortNames } from '../../shared/display/short-names';
import { SIDES } from '../../shared/game';
import type { WallMatch } from '../../shared/tournament';
import { watchMatch } from '../fight/fight-store';
import { MatchCanvas } from '../match/match-canvas';
import { Panel } from '../ui/panel';

/** Enough to follow a fight, while leaving the processor to the matches. */
const TILE_FPS = 8;

interface TileProps {
  match: WallMatch;
  shorten(name: string): string;
}

/** Only a tile in view is sent pictures. */
const Tile = memo(
  function Tile({ match: { id, fighters }, shorten }: TileProps): JSX.Element {
    const element = useRef<HTMLButtonElement>(null);
    const [inView, setInView] = useState(false);
    useEffect(() => {
      const observer = new IntersectionObserver((sightings) => setInView(sightings.at(-1)?.isIntersecting ?? false));
      if (element.current) observer.observe(element.current);
      return () => observer.disconnect();
    }, []);
    return (
      <button
        ref={element}
        type="button"
        className="wall-tile"
        aria-label={`Watch ${fighters.join(' against ')}`}
        onClick={() => watchMatch(id)}
      >
        <span className="wall-picture">{inView && <MatchCanvas matchId={id} names={fighters} fps={TILE_FPS} />}</span>
        {SIDES.map((side) => (
          <span key={side} className={`wall-name truncate side-${side}`} title={fighters[side]}>
            {shorten(fighters[side])}
          </span>
        ))}
      </button>
    );
  },
  (before, after) => before.match.id === after.match.id,
);

/** A new match takes the place of one that ended, so that the others do not move while they are watched. */
function inOldPlaces(before: readonly WallMatch[], now: readonly WallMatch[]): WallMatch[] {
  const running = new Set(now.map(({ id }) => id));
  const shown = new Set(before.map(({ id }) => id));
  const fresh = now.filter(({ id }) => !shown.has(id));
  const places: (WallMatch | undefined)[] = before.map((match) => (running.has(match.id) ? match : fresh.shift()));
  places.push(...fresh);
  while (places.length > now.length) {
    const last = places.pop();
    if (last) places[places.indexOf(undefined)] = last;
  }
  return places.filter((match) => match !== undefined);
}

export function Wall({ matches }: { matches: WallMatch[] }): JSX.Element {
  const shorten = shortNames(matches.flatMap(({ fighters }) => fighters));
  const [wall, setWall] = useState({ matches, tiles: matches });
  if (wall.matches !== matches) setWall({ matches, tiles: inOldPlaces(wall.tiles, matches) });
  return (
    <Panel
      title="In the ring"
      note={matches.length > 0 ? `${matches.length} running. Choose one to watch it full size.` : 'Between matches.'}
    >
      <div className="tournament-scroll wall">
        {wall.tiles.map((match) => (
          <Tile key={match.id} match={match} shorten={shorten} />
        ))}
      </div>
    </Panel>
  );
}
