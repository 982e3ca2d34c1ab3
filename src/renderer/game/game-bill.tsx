import type { JSX } from 'react';
import { characterOf, GAMES } from '../../games/registry';
import { type CastOptions, castIn } from '../../shared/cast';
import type { Entry } from '../../shared/fighter';
import './game.css';

/** Lettering alone, for a game whose artwork is not ours to show. */
export function GameBill({ options, entries }: { options: CastOptions; entries: readonly Entry[] }): JSX.Element {
  return (
    <div className="game-bill">
      {entries.length > 0 && <p className="game-bill-title">{GAMES[options.game].title}</p>}
      {entries.map((entry, side) => {
        const { character, superArt } = castIn(options, entry);
        const { name, superArts } = characterOf(options.game, character);
        return (
          <p key={side} className={`game-bill-fighter side-${side}`}>
            <strong>{name}</strong>
            <span>{superArt ? superArts[superArt - 1] : 'Played by the arcade'}</span>
          </p>
        );
      })}
    </div>
  );
}
