import type { JSX } from 'react';
import { shortNames } from '../../shared/display/short-names';
import { SKILL_COLUMNS, SKILLS_NOTE } from '../../shared/display/skill-table';
import { latestByName } from '../../shared/drills';
import { useQuery } from '../hooks';
import { Panel } from '../ui/panel';

/** Drills need no opponent, so they belong to no one board. */
export function SkillsPanel(): JSX.Element | null {
  const rows = latestByName(useQuery('studio.drillSummaries').data ?? []);
  if (rows.length === 0) return null;
  const shorten = shortNames(rows.map(({ fighter }) => fighter.name));
  return (
    <Panel title="Skills" note={SKILLS_NOTE}>
      <table className="table insights-style" aria-label="Skills">
        <thead>
          <tr>
            <th scope="col">Fighter</th>
            {SKILL_COLUMNS.map(({ title }) => (
              <th key={title} scope="col" className="numeric">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.fighter.key}>
              <th scope="row" title={row.fighter.name}>
                {shorten(row.fighter.name)}
              </th>
              {SKILL_COLUMNS.map(({ title, text, background }) => (
                <td key={title} className="numeric" style={{ background: background?.(row) }}>
                  {text(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
