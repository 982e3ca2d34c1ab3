import { Download, FolderOpen, SearchX, Swords, X } from 'lucide-react';
import { type JSX, useEffect, useRef, useState } from 'react';
import { GAME_IDS, GAMES } from '../../games/registry';
import { boardTitle, type GameBoardId } from '../../shared/boards';
import { plural } from '../../shared/format';
import type { MatchFilter } from '../../shared/match-query';
import { invoke } from '../bridge';
import { useAction, useEvent, useQuery } from '../hooks';
import { navigate } from '../navigation';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { ProblemNote } from '../ui/problem-note';
import { Screen } from '../ui/screen';
import { type Choice, Select } from '../ui/select';
import { Spinner } from '../ui/spinner';
import { TextInput } from '../ui/text-input';
import { useSettled } from '../ui/use-settled';
import { ExportDialog } from './export-dialog';
import { isFiltered, setFilter, useMatchFilter } from './match-filter';
import { MatchList, offsetFor, ROWS_LOADED } from './match-list';

const SETTLE_MS = 50;
const REFRESH_MS = 1000;

const SEARCH_HINT =
  "Words in a name or an id; a vs b; winner:a; a fighter's exact name in quotes; a day or a month. They combine.";

type Facet = 'game' | 'clock' | 'outcome';
const FACETS: { [Name in Facet]: { label: string; any: string; choices: Choice<NonNullable<MatchFilter[Name]>>[] } } = {
  game: { label: 'Game', any: 'Any game', choices: GAME_IDS.map((value) => ({ value, label: GAMES[value].title })) },
  clock: {
    label: 'Clock',
    any: 'Any clock',
    choices: [
      { value: 'live', label: 'Live' },
      { value: 'paused', label: 'Paused' },
    ],
  },
  outcome: {
    label: 'Result',
    any: 'Any result',
    choices: [
      { value: 'win', label: 'Won' },
      { value: 'draw', label: 'Drawn' },
      { value: 'void', label: 'Void' },
    ],
  },
};

/** For matches that were opened from a board. */
function BoardChip({ filter, board }: { filter: MatchFilter; board: GameBoardId }): JSX.Element {
  const known = useQuery('league.fighters').data ?? [];
  const names = filter.fighters
    ?.flatMap((key) => known.find((fighter) => fighter.key === key)?.name ?? [])
    .join(' vs ');
  return (
    <Button
      icon={X}
      className="matches-board"
      title={`${names}: the matches that count on ${boardTitle(board)}. Press to show all.`}
      onClick={() => setFilter({ ...filter, board: undefined, fighters: undefined })}
    >
      <span className="truncate">{names}</span>
    </Button>
  );
}

function Filters({ filter }: { filter: MatchFilter }): JSX.Element {
  return (
    <search className="row matches-filters">
      <TextInput
        type="search"
        className="grow"
        aria-label="Search matches"
        placeholder={'Search: a vs b, winner:a, "exact name", 2027-01-05'}
        title={SEARCH_HINT}
        maxLength={1000}
        value={filter.text ?? ''}
        onChange={(text) => setFilter({ ...filter, text })}
      />
      {filter.board && <BoardChip filter={filter} board={filter.board} />}
      {filter.series !== undefined && (
        <Button icon={X} title="Show all matches" onClick={() => setFilter({ ...filter, series: undefined })}>
          <span className="truncate">{filter.series}</span>
        </Button>
      )}
      {Object.entries(FACETS).map(([facet, { label, any, choices }]) => (
        <Select
          key={facet}
          aria-label={label}
          value={filter[facet as Facet] ?? ''}
          options={[{ value: '', label: any }, ...choices]}
          onChange={(value) => setFilter({ ...filter, [facet]: value || undefined })}
        />
      ))}
    </search>
  );
}

export function MatchBrowser(): JSX.Element {
  const filter = useMatchFilter((state) => state.filter);
  const offset = useMatchFilter((state) => offsetFor(state.scrollTop));
  const page = useQuery('matches.list', useSettled({ ...filter, offset, limit: ROWS_LOADED }, SETTLE_MS));
  const [exporting, setExporting] = useState(false);
  const openFile = useAction(async () => {
    const matchId = await invoke('matches.chooseFile');
    if (matchId !== null) navigate({ screen: 'matches', matchId });
  });

  const stale = useRef(false);
  useEvent('match.saved', () => {
    stale.current = true;
  });
  useEffect(() => {
    const timer = setInterval(() => {
      // Rows must not move while they are being read or aimed at.
      if (!stale.current || useMatchFilter.getState().scrollTop > 0 || document.querySelector('.matches-row:hover'))
        return;
      stale.current = false;
      page.reload();
    }, REFRESH_MS);
    return () => clearInterval(timer);
  }, [page.reload]);

  function contents(): JSX.Element | null {
    if (!page.data) return page.problem ? null : <Spinner label="Loading matches" block />;
    if (page.data.total > 0) return <MatchList page={page.data} />;
    return isFiltered(filter) ? (
      <EmptyState
        icon={SearchX}
        title="No match fits"
        action={<Button onClick={() => setFilter({})}>Show all</Button>}
      />
    ) : (
      <EmptyState
        icon={Swords}
        title="No matches yet"
        action={
          <Button variant="primary" onClick={() => navigate({ screen: 'fight' })}>
            Start a fight
          </Button>
        }
      >
        Every fight is kept here, with its replay and each decision that was made.
      </EmptyState>
    );
  }

  return (
    <Screen
      title="Matches"
      note={page.data && plural(page.data.total, 'match', 'matches')}
      actions={
        <>
          <Button icon={FolderOpen} busy={openFile.busy} onClick={openFile.run}>
            Open a match file
          </Button>
          <Button icon={Download} disabled={!page.data?.total} onClick={() => setExporting(true)}>
            Export
          </Button>
        </>
      }
    >
      <Filters filter={filter} />
      <ProblemNote problem={openFile.problem} />
      <ProblemNote
        problem={page.problem}
        action={
          <Button size="small" onClick={page.reload}>
            Try again
          </Button>
        }
      />
      {contents()}
      {exporting && <ExportDialog filter={filter} total={page.data?.total ?? 0} onClose={() => setExporting(false)} />}
    </Screen>
  );
}
