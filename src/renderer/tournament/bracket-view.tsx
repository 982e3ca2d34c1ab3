import './bracket.css';
import { Trophy } from 'lucide-react';
import type { CSSProperties, JSX } from 'react';
import { type Bracket, roundTitle, type Tie } from '../../shared/bracket';
import { tieNote } from '../../shared/display/bracket-words';
import { SIDES } from '../../shared/game';
import { classes } from '../ui/classes';

interface Column {
  title: string;
  ties: Tie[];
}

/** For want of room, rounds that are over go first, and then all but the part in which play goes on. */
function columnsOf(rounds: readonly Tie[][], mostRows: number): Column[] {
  const columns = rounds.map((ties) => ({ title: roundTitle(ties.length), ties }));
  const kept = columns.filter(({ ties }) => ties.length <= mostRows || ties.some(({ winner }) => winner === null));
  const first = kept[0]?.ties ?? [];
  const parts = Math.max(1, first.length / mostRows);
  const part = parts > 1 ? Math.floor(first.findIndex(({ winner }) => winner === null) / mostRows) : 0;
  return kept
    .filter(({ ties }) => ties.length >= parts)
    .map(({ title, ties }) => ({
      title,
      ties: ties.slice((part * ties.length) / parts, ((part + 1) * ties.length) / parts),
    }));
}

function TieCard({ tie, fighters }: { tie: Tie; fighters: readonly string[] }): JSX.Element {
  const { seats, winner, roundsWon, decidedBy, playing } = tie;
  const note = tieNote(tie);
  return (
    <div className={classes('tie', playing && 'tie-playing', decidedBy === 'bye' && 'tie-bye')}>
      {SIDES.map((side) => {
        const place = seats[side];
        return (
          <p key={side} className={classes(winner !== null && (winner === side ? 'tie-won' : 'tie-lost'))}>
            <small>{place !== null && place + 1}</small>
            <span className="truncate">{place === null ? decidedBy : fighters[place]}</span>
            <b>{roundsWon?.[side]}</b>
          </p>
        );
      })}
      {note && decidedBy !== 'bye' && <small className="tie-note">{note}</small>}
    </div>
  );
}

export function BracketView({ bracket, mostRows = Infinity }: { bracket: Bracket; mostRows?: number }): JSX.Element {
  const { rounds, fighters, champion } = bracket;
  const columns = columnsOf(rounds, mostRows);
  const reachesFinal = columns.at(-1)?.title === roundTitle(1);
  const size = { '--rows': columns[0]?.ties.length, '--columns': columns.length + Number(reachesFinal) };
  return (
    <div className="bracket" style={size as CSSProperties}>
      {columns.map(({ title, ties }) => (
        <div key={title} className="bracket-round">
          <h3>{title}</h3>
          <ol>
            {ties.map((tie, row) => (
              <li key={row}>
                <TieCard tie={tie} fighters={fighters} />
              </li>
            ))}
          </ol>
        </div>
      ))}
      {reachesFinal && (
        <div className="bracket-round">
          <h3>Champion</h3>
          <p className={classes('bracket-champion', champion !== null && 'bracket-crowned')}>
            <Trophy size="2.6em" strokeWidth={1.5} />
            {champion}
          </p>
        </div>
      )}
    </div>
  );
}
