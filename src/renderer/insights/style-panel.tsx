import type { JSX } from 'react';
import type { InsightRow, PlayStyle, StyleLabel } from '../../shared/boards';
import { shortNames } from '../../shared/display/short-names';
import { formatCount, formatPercent } from '../../shared/format';
import type { MoveKind, MoveSet } from '../../shared/moves';
import { Badge } from '../ui/badge';
import { Panel } from '../ui/panel';

const KINDS: readonly MoveKind[] = ['strike', 'approach', 'projectile', 'retreat', 'block'];

const LABELS: Record<StyleLabel, { tone?: 'good' | 'warning' | 'bad' | 'accent'; hint: string }> = {
  aggressive: { tone: 'bad', hint: 'Closes in and strikes, and hardly ever guards' },
  defensive: { tone: 'good', hint: 'Mostly blocks or backs away' },
  zoner: { tone: 'accent', hint: 'Throws more fireballs than blows' },
  'one-trick': { tone: 'warning', hint: 'Plays one move over and over' },
  balanced: { hint: 'Mixes attack and defence' },
  passive: { hint: 'Plays no moves' },
};

const share = (value: number | null): string => (value === null ? '–' : formatPercent(value));

const MEASURES: { title: string; hint: string; text(style: PlayStyle): string }[] = [
  { title: 'Aggression', hint: 'Moves that close in or strike', text: ({ aggression }) => share(aggression) },
  { title: 'Blocking', hint: 'Moves that block', text: ({ blocking }) => share(blocking) },
  {
    title: 'Distance',
    hint: 'The average gap to the opponent, in game pixels',
    text: ({ distance }) => (distance === null ? '–' : `${formatCount(distance)} px`),
  },
  {
    title: 'Repetition',
    hint: 'Moves that are the same as the one before',
    text: ({ repetition }) => share(repetition),
  },
  { title: 'Hit rate', hint: 'Attacks that land unblocked', text: ({ hitRate }) => share(hitRate) },
];

export function StylePanel({ rows, moveSet }: { rows: readonly InsightRow[]; moveSet: MoveSet }): JSX.Element {
  const shorten = shortNames(rows.map(({ name }) => name));
  const legend = (
    <ul className="row insights-legend">
      {KINDS.map((kind) => (
        <li key={kind} className={`insights-${kind}`}>
          {kind}
        </li>
      ))}
    </ul>
  );
  return (
    <Panel title="Style" note="From the moves that each fighter played." actions={legend}>
      <table className="table insights-style" aria-label="Styles">
        <thead>
          <tr>
            <th scope="col">Fighter</th>
            <th scope="col">Style</th>
            <th scope="col">Move mix</th>
            {MEASURES.map(({ title, hint }) => (
              <th key={title} scope="col" className="numeric" title={hint}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, name, style }) => (
            <tr key={key}>
              <th scope="row" title={name}>
                {shorten(name)}
              </th>
              <td>
                <Badge tone={LABELS[style.label].tone} title={LABELS[style.label].hint}>
                  {style.label}
                </Badge>
              </td>
              <td className="insights-mix-cell">
                <MoveMix style={style} moveSet={moveSet} />
              </td>
              {MEASURES.map(({ title, text }) => (
                <td key={title} className="numeric">
                  {text(style)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

/** A piece for each move, coloured by its kind. */
function MoveMix({ style: { moveCounts, moves }, moveSet }: { style: PlayStyle; moveSet: MoveSet }): JSX.Element {
  const played = moveSet
    .flatMap(({ name: move, kind }) => {
      const count = moveCounts[move];
      return count ? { move, count, kind, text: `${move} ${formatPercent(count / moves)}` } : [];
    })
    .sort((first, second) => second.count - first.count);
  const favourites = played
    .slice(0, 3)
    .map(({ text }) => text)
    .join(', ');
  return (
    <>
      <div className="insights-mix" aria-hidden>
        {KINDS.flatMap((kind) => played.filter((piece) => piece.kind === kind)).map(({ move, count, kind, text }) => (
          <span key={move} className={`insights-${kind}`} style={{ flexGrow: count }} title={text} />
        ))}
      </div>
      <div className="insights-favourites dim truncate" title={favourites}>
        {favourites || 'No moves'}
      </div>
    </>
  );
}
