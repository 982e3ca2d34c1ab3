import type { JSX } from 'react';
import { BOARD_NOTES, groupsOf, intervalScale } from '../../shared/display/board-table';
import { shortNames } from '../../shared/display/short-names';
import { formatPlaceRange, formatRecord, matchesIn } from '../../shared/standings';
import type { Benching, NamedStanding } from '../../shared/tournament';
import { IntervalBar } from '../leaderboard/interval-bar';
import { Panel } from '../ui/panel';
import { ProblemNote } from '../ui/problem-note';

interface StandingsProps {
  standings: NamedStanding[];
  benched: Benching[];
  verdict?: string;
}

/** From this tournament's matches alone. A fighter with no result yet has no place. */
export function Standings({ standings, benched, verdict }: StandingsProps): JSX.Element {
  const rated = standings.filter((row) => matchesIn(row) > 0);
  const groups = groupsOf(rated);
  const place = intervalScale(rated);
  const shorten = shortNames(standings.map(({ name }) => name));
  const nameCell = (name: string): JSX.Element => (
    <th scope="row" title={name}>
      {shorten(name)}
    </th>
  );
  return (
    <Panel
      title="Standings"
      note={groups.length > 1 ? BOARD_NOTES.groups : BOARD_NOTES.places}
      className="tournament-standings"
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className="tournament-scroll stack" tabIndex={0}>
        {verdict && <p className="tournament-verdict">{verdict}</p>}
        {benched.map(({ name, cause }) => (
          <ProblemNote key={name} problem={{ message: `${name} is benched.`, remedy: cause }} />
        ))}
        <table className="table">
          <thead>
            <tr>
              <th scope="col" aria-label="Place">
                #
              </th>
              <th scope="col">Could be</th>
              <th scope="col">Fighter</th>
              <th scope="col" className="numeric">
                Rating
              </th>
              <th scope="col">95% interval</th>
              <th scope="col" className="numeric">
                W–L–D
              </th>
            </tr>
          </thead>
          {groups.map(({ title, rows }) => (
            <tbody key={title}>
              {title && (
                <tr>
                  <th scope="rowgroup" colSpan={6} className="dim">
                    {title}
                  </th>
                </tr>
              )}
              {rows.map((row) => (
                <tr key={row.name}>
                  <td>{row.place}</td>
                  <td className="dim">{formatPlaceRange(row)}</td>
                  {nameCell(row.name)}
                  <td className="numeric">{row.rating.toFixed(0)}</td>
                  <td className="tournament-interval" title={`${row.low.toFixed(0)}–${row.high.toFixed(0)}`}>
                    <IntervalBar {...place(row)} />
                  </td>
                  <td className="numeric">{formatRecord(row)}</td>
                </tr>
              ))}
            </tbody>
          ))}
          <tbody className="dim">
            {standings
              .filter((row) => matchesIn(row) === 0)
              .map(({ name }) => (
                <tr key={name}>
                  <td colSpan={2}>–</td>
                  {nameCell(name)}
                  <td colSpan={3} className="numeric">
                    {benched.some((fighter) => fighter.name === name) ? 'Benched' : 'No result yet'}
                  </td>
                </tr>
              ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}
