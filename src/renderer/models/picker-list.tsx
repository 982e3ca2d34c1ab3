import { Command } from 'cmdk';
import { Check, Eye, KeyRound, Search, SquareTerminal } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type JSX, type KeyboardEvent, useEffect, useMemo, useState } from 'react';
import type { Entry } from '../../shared/fighter';
import { bareSpec } from '../../shared/fighter-spec';
import { formatCount, formatMs } from '../../shared/format';
import { describePrice } from '../../shared/models';
import { invoke } from '../bridge';
import { useAction, useQuery } from '../hooks';
import { navigate } from '../navigation';
import { useSettings } from '../settings/settings-store';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { ProblemNote } from '../ui/problem-note';
import { Spinner } from '../ui/spinner';
import { loadCatalogue, useCatalogue } from './catalogue-store';
import { allGroups, type PickerRow, searchGroups } from './picker-groups';

/** Only this many rows are drawn until more are asked for, so that thousands of models cost no more than a few. */
const FIRST_ROWS = { ofEachGroup: 7, ofASearch: 48 };
const MORE_ROWS = 100;

interface PickerListProps {
  chosen: Entry | null;
  onPick(entry: Entry): void;
  humans: boolean;
  bots: boolean;
  arcade: boolean;
  withRoster: boolean;
}

export function PickerList({ chosen, onPick, humans, bots, arcade, withRoster }: PickerListProps): JSX.Element {
  const { sources, roster, asking } = useCatalogue();
  const playerName = useSettings((settings) => settings.playerName);
  const [query, setQuery] = useState('');
  const [extraRows, setExtraRows] = useState<Record<string, number>>({});
  const [checkedQuery, setCheckedQuery] = useState<string>();
  const pickTyped = useAction(async (entry: Entry) => {
    setCheckedQuery(query);
    onPick(await invoke('models.check', { entry }));
  });
  const { data: added } = useQuery('programs.list', undefined);
  const addProgram = useAction(async () => {
    const entry = await invoke('programs.add');
    if (entry) onPick(entry);
  });
  useEffect(() => void loadCatalogue(), []);

  const offer = useMemo(() => {
    const players = humans ? [...new Set([playerName, 'Guest'])] : [];
    return {
      sources: sources ?? [],
      roster: withRoster ? roster : [],
      programs: (bots && added) || [],
      bots,
      arcade,
      players,
    };
  }, [sources, roster, withRoster, added, bots, arcade, humans, playerName]);
  const all = useMemo(() => allGroups(offer), [offer]);
  const groups = useMemo(() => searchGroups(all, query, offer), [all, query, offer]);
  const share = Math.max(FIRST_ROWS.ofEachGroup, query ? Math.floor(FIRST_ROWS.ofASearch / groups.length) : 0);
  const failed = offer.sources.filter(({ state }) => state === 'failed').map(({ name }) => name);
  const isChosen = ({ entry }: PickerRow): boolean =>
    chosen !== null && entry.nickname === chosen.nickname && bareSpec(entry.spec) === bareSpec(chosen.spec);

  return (
    <Command label="Search fighters" shouldFilter={false} vimBindings={false} loop>
      <div className="picker-search row">
        <Search size={16} className="dim" />
        <Command.Input
          className="grow"
          placeholder="Search, or type any provider:model"
          maxLength={2000}
          value={query}
          onValueChange={(text) => {
            setQuery(text);
            setExtraRows({});
          }}
        />
      </div>
      {checkedQuery === query && <ProblemNote problem={pickTyped.problem} />}
      <ProblemNote problem={addProgram.problem} />
      {groups.length === 0 && sources && (
        <p className="picker-nothing dim">
          {query ? 'Nothing matches.' : 'No model is set up yet.'} Any model can be typed, such as{' '}
          <code>ollama:qwen3:4b</code>.
        </p>
      )}
      <Command.List label="Fighters" hidden={groups.length === 0}>
        {groups.map(({ id, heading, rows }) => {
          const shown = id === 'typed' ? rows.length : share + (extraRows[id] ?? 0);
          const showMore = (): void => setExtraRows({ ...extraRows, [id]: (extraRows[id] ?? 0) + MORE_ROWS });
          const pick = id === 'typed' ? pickTyped.run : onPick;
          return (
            <Command.Group key={id} value={id} heading={heading}>
              {/* The first hidden row stands for the rest, so that it keeps the highlight when they appear. */}
              {rows.slice(0, shown + 1).map((row, place) =>
                place === shown && rows.length > shown + 1 ? (
                  <Command.Item key={row.id} value={row.id} className="picker-more" onSelect={showMore}>
                    {formatCount(rows.length - shown)} more…
                  </Command.Item>
                ) : (
                  <Command.Item key={row.id} value={row.id} onSelect={() => pick(row.entry)}>
                    <RowContent row={row} chosen={isChosen(row)} />
                  </Command.Item>
                ),
              )}
            </Command.Group>
          );
        })}
      </Command.List>
      <div className="picker-footer row">
        <span className="grow truncate dim">
          {!sources || Object.keys(asking).length > 0 ? (
            <Spinner label="Looking for models" />
          ) : failed.length > 0 ? (
            <span className="picker-failed">Could not list {failed.join(', ')}</span>
          ) : (
            groups.some(({ rows }) => rows[0]?.model) && 'In / out, a million tokens'
          )}
        </span>
        {bots && (
          <Button
            variant="quiet"
            size="small"
            icon={SquareTerminal}
            busy={addProgram.busy}
            onClick={addProgram.run}
            onKeyDown={keepEnter}
          >
            Add a program
          </Button>
        )}
        <Popover.Close asChild>
          <Button
            variant="quiet"
            size="small"
            icon={KeyRound}
            onClick={() => navigate({ screen: 'models' })}
            onKeyDown={keepEnter}
          >
            Add models
          </Button>
        </Popover.Close>
      </div>
    </Command>
  );
}

/** The list would take Enter for its highlighted row. */
function keepEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter') event.stopPropagation();
}

function RowContent({ row: { title, detail, model }, chosen }: { row: PickerRow; chosen: boolean }): JSX.Element {
  return (
    <>
      <span className="picker-tick">{chosen && <Check size={14} aria-label="Chosen" />}</span>
      <span className="truncate">{title}</span>
      {model?.legacy && <Badge tone="warning">legacy</Badge>}
      {model?.vision && <Eye size={14} className="dim" aria-label="Has vision" />}
      <span className="picker-facts grow truncate dim">
        {model ? model.reactionMs !== null && formatMs(model.reactionMs) : detail}
      </span>
      {model && <span className="picker-price dim">{model.price ? describePrice(model.price) : 'price unknown'}</span>}
    </>
  );
}
