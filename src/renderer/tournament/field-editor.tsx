import { ArrowUpToLine, Trophy, X } from 'lucide-react';
import { type JSX, useEffect } from 'react';
import { lineOf } from '../../shared/display/yardstick-lines';
import { BOTS, type Entry } from '../../shared/fighter';
import { CastFields } from '../match/cast-fields';
import { loadRoster, useCatalogue } from '../models/catalogue-store';
import { summaryOf } from '../models/entries';
import { FighterOptions } from '../models/fighter-options';
import { FighterPicker } from '../models/fighter-picker';
import { Badge } from '../ui/badge';
import { Button, IconButton } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Panel } from '../ui/panel';
import { useDraft } from './tournament-store';

function setEntries(entries: Entry[]): void {
  useDraft.setState({ entries });
}

/** Chooses who takes part. */
export function FieldEditor(): JSX.Element {
  const { entries, format, options } = useDraft();
  const roster = useCatalogue((catalogue) => catalogue.roster);
  useEffect(() => void loadRoster(), []);

  /** Ahead of the yardsticks, since the first fighter is a gauntlet's newcomer. */
  function add(more: Entry[]): void {
    setEntries(entries.toSpliced(entries.findLastIndex(({ spec }) => !lineOf(spec)) + 1, 0, ...more));
  }

  function addMissing(more: Entry[]): void {
    const entered = ({ spec, nickname }: Entry): boolean =>
      entries.some((entry) => entry.spec === spec && entry.nickname === nickname);
    add(more.filter((entry) => !entered(entry)));
  }

  return (
    <Panel
      title="Fighters"
      note={entries.length < 2 ? 'Choose at least two.' : `${entries.length} entered`}
      className="tournament-field"
      actions={
        <>
          {roster.length > 0 && (
            <Button size="small" onClick={() => addMissing(roster.map(({ entry }) => entry))}>
              Add the roster
            </Button>
          )}
          <Button size="small" onClick={() => addMissing(BOTS.map((bot) => ({ spec: `bot:${bot}` })))}>
            Add the bots
          </Button>
          {entries.length > 0 && (
            <Button size="small" variant="quiet" onClick={() => setEntries([])}>
              Clear
            </Button>
          )}
        </>
      }
    >
      <FighterPicker value={null} label="Add a fighter" game={options.game} onChange={(entry) => add([entry])} />
      {entries.length === 0 && (
        <EmptyState icon={Trophy} title="Who is the strongest?">
          Enter any models, with bots as yardsticks if you like. Every result counts on the leaderboard.
        </EmptyState>
      )}
      <ol>
        {entries.map((entry, place) => {
          const { title, detail } = summaryOf(entry);
          const others = entries.toSpliced(place, 1);
          return (
            <li key={place} className="row">
              <span className="grow truncate" title={entry.spec}>
                <b>{title}</b> <span className="dim">{detail}</span>
              </span>
              {format === 'gauntlet' &&
                (place === 0 ? (
                  <Badge tone="accent">Newcomer</Badge>
                ) : (
                  <IconButton
                    icon={ArrowUpToLine}
                    label={`Make ${title} the newcomer`}
                    onClick={() => setEntries([entry, ...others])}
                  />
                ))}
              <FighterOptions value={entry} onChange={(changed) => setEntries(entries.with(place, changed))} />
              <IconButton icon={X} label={`Remove ${title}`} onClick={() => setEntries(others)} />
              <CastFields
                options={options}
                value={entry}
                label={title}
                onChange={(changed) => setEntries(entries.with(place, changed))}
              />
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
