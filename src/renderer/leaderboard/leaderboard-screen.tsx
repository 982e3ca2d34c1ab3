import { Download, FileUp, Trash2, Trophy } from 'lucide-react';
import { type JSX, useCallback, useMemo, useState } from 'react';
import {
  type BoardChoice,
  type BoardListing,
  type ImportReport,
  type Leaderboard,
  type NamedFighter,
  withoutBots,
} from '../../shared/boards';
import { BOARD_NOTES, describeCount, groupsOf } from '../../shared/display/board-table';
import { invoke } from '../bridge';
import { OmissionsNote } from '../edits/omissions-note';
import { useAction, useQuery } from '../hooks';
import { exportFile } from '../matches/export-file';
import { Button } from '../ui/button';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { EmptyState } from '../ui/empty-state';
import { Panel } from '../ui/panel';
import { ProblemNote } from '../ui/problem-note';
import { Screen } from '../ui/screen';
import { Switch } from '../ui/switch';
import { BoardPicker, FIRST_BOARD } from './board-picker';
import { BoardPlots } from './board-plots';
import { ImportReportDialog } from './import-report-dialog';
import { NoMatches } from './no-matches';
import { PeoplePanel } from './people-panel';
import { showMatchesOn } from './row-actions';
import { StandingsTable } from './standings-table';
import { useFreshResults } from './use-fresh-results';
import { Pending, WithBoards } from './with-boards';
import './leaderboard.css';

export default function LeaderboardScreen(): JSX.Element {
  return <WithBoards title="Leaderboard">{(listings) => <Leaderboards listings={listings} />}</WithBoards>;
}

function Leaderboards({ listings }: { listings: BoardListing[] }): JSX.Element {
  const [choice, setChoice] = useState<BoardChoice>(listings[0]?.id ?? FIRST_BOARD);
  const [botsWanted, setBotsWanted] = useState(true);
  const [report, setReport] = useState<(ImportReport & { file: string }) | null>(null);
  const [clearing, setClearing] = useState(false);
  const query = useQuery('league.leaderboard', choice);
  useFreshResults(query.reload);

  const whole = query.data;
  const mixed = new Set(whole?.rows.map(({ kind }) => kind)).size > 1;
  const bots = botsWanted || !mixed;
  const board = useMemo(() => (whole && !bots ? withoutBots(whole) : whole), [whole, bots]);

  const importing = useAction(async () => {
    const imported = await invoke('league.import');
    setReport(imported);
    if (imported && imported.imported + imported.duplicates > 0) setChoice('imported');
    query.reload();
  });
  const clear = useAction(() => invoke('league.clearImported').then(query.reload));
  const exporting = useAction((kind: 'leaderboard' | 'leaderboard-table', withMatches?: boolean) =>
    exportFile({ kind, board: choice, bots, withMatches }),
  );

  const importButton = (
    <Button
      icon={FileUp}
      busy={importing.busy}
      title="Import llm-colosseum's results.csv"
      onClick={() => importing.run()}
    >
      Import results
    </Button>
  );
  const actions = (
    <>
      {importButton}
      <Button
        icon={Download}
        busy={exporting.busy}
        disabled={!board?.rows.length}
        title="Save this board and its plots as one HTML file"
        onClick={() => exporting.run('leaderboard')}
      >
        Export page
      </Button>
      {board && board.id !== 'imported' && board.rows.length > 0 && (
        <Button
          icon={Download}
          title="The page, which also plays three of the best matches"
          onClick={() => exporting.run('leaderboard', true)}
        >
          Export with matches
        </Button>
      )}
      <Button icon={Download} disabled={!board?.rows.length} onClick={() => exporting.run('leaderboard-table')}>
        Export CSV
      </Button>
    </>
  );

  function content(): JSX.Element {
    if (!board) return <Pending query={query} />;
    if (board.rows.length > 0) return <Board board={board} />;
    if (board.id !== 'imported') return <NoMatches icon={Trophy} />;
    return (
      <EmptyState icon={FileUp} title="Nothing imported" action={importButton}>
        Ringside rates a results.csv from llm-colosseum on a board of its own, apart from the matches played here.
      </EmptyState>
    );
  }

  return (
    <Screen title="Leaderboard" actions={actions}>
      <div className="row board-controls">
        <BoardPicker value={choice} listings={listings} onChange={setChoice} onImported={() => setChoice('imported')} />
        <span className="grow" />
        {mixed && <Switch label="Bots as yardsticks" checked={bots} onChange={setBotsWanted} />}
        {board?.id === 'imported' && board.rows.length > 0 && (
          <Button variant="quiet" size="small" icon={Trash2} onClick={() => setClearing(true)}>
            Remove imported results
          </Button>
        )}
      </div>
      <ProblemNote problem={importing.problem ?? clear.problem ?? exporting.problem} />
      {board && board.id !== 'imported' && <OmissionsNote board={board} />}
      {content()}
      {choice !== 'imported' && <PeoplePanel />}
      {report && <ImportReportDialog report={report} onClose={() => setReport(null)} />}
      {clearing && (
        <ConfirmDialog
          question={{
            title: 'Remove the imported results?',
            text: 'The files that they came from, and the matches played in Ringside, stay as they are.',
            action: 'Remove',
            onConfirm: clear.run,
          }}
          onClose={() => setClearing(false)}
        />
      )}
    </Screen>
  );
}

function Board({ board }: { board: Leaderboard }): JSX.Element {
  const [key, setKey] = useState<string | null>(null);
  const chosenKey = board.rows.some((row) => row.key === key) ? key : null;
  const open = useCallback((pair: NamedFighter[]) => showMatchesOn(board, pair), [board]);
  const apart = groupsOf(board.rows).length > 1 ? ` ${BOARD_NOTES.groups}` : '';
  return (
    <>
      <Panel title="Ratings" note={`${describeCount(board)}. ${BOARD_NOTES.places}${apart}`}>
        <StandingsTable board={board} chosenKey={chosenKey} onChoose={setKey} />
      </Panel>
      <BoardPlots rows={board.rows} chosenKey={chosenKey} onOpen={board.id === 'imported' ? undefined : open} />
    </>
  );
}
