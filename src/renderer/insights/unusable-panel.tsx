import type { JSX } from 'react';
import type { InsightRow } from '../../shared/boards';
import { shortNames } from '../../shared/display/short-names';
import { UNUSABLE_COLUMNS, unusableShare } from '../../shared/display/unusable-replies';
import { Panel } from '../ui/panel';

export function UnusablePanel({ rows }: { rows: readonly InsightRow[] }): JSX.Element {
  const shorten = shortNames(rows.map(({ name }) => name));
  const worstFirst = [...rows].sort((a, b) => unusableShare(b) - unusableShare(a));
  return (
    <Panel title="Unusable replies" note="The share of replies that gave no move, and why.">
      {rows.some(unusableShare) ? (
        <table className="table insights-style" aria-label="Unusable replies">
          <thead>
            <tr>
              <th scope="col">Fighter</th>
              {UNUSABLE_COLUMNS.map(({ title, hint }) => (
                <th key={title} scope="col" className="numeric" title={hint}>
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {worstFirst.map((row) => (
              <tr key={row.key}>
                <th scope="row" title={row.name}>
                  {shorten(row.name)}
                </th>
                {UNUSABLE_COLUMNS.map(({ title, cell }) => (
                  <td key={title} className="numeric">
                    {cell(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p className="insights-blank">Every reply gave a move.</p>
      )}
    </Panel>
  );
}
