import { ChartScatter } from 'lucide-react';
import { type JSX, useState } from 'react';
import { allMovesOf } from '../../games/registry';
import type { BoardListing, GameBoardChoice, Insights } from '../../shared/boards';
import { KINDS } from '../../shared/fighter-kinds';
import type { MoveSet } from '../../shared/moves';
import { OmissionsNote } from '../edits/omissions-note';
import { useQuery } from '../hooks';
import { BoardPicker, FIRST_BOARD } from '../leaderboard/board-picker';
import { NoMatches } from '../leaderboard/no-matches';
import { useFreshResults } from '../leaderboard/use-fresh-results';
import { Pending, WithBoards } from '../leaderboard/with-boards';
import { navigate } from '../navigation';
import { Button } from '../ui/button';
import { Panel } from '../ui/panel';
import { Screen } from '../ui/screen';
import { RatePanel } from './rate-panel';
import { SkillsPanel } from './skills-panel';
import { SpeedPanels } from './speed-panels';
import { StylePanel } from './style-panel';
import { UnusablePanel } from './unusable-panel';
import './insights.css';

export default function InsightsScreen(): JSX.Element {
  return <WithBoards title="Insights">{(listings) => <BoardInsights listings={listings} />}</WithBoards>;
}

function BoardInsights({ listings }: { listings: BoardListing[] }): JSX.Element {
  const latest = listings.map(({ id }) => id).find((id) => id !== 'imported');
  const [choice, setChoice] = useState<GameBoardChoice>(latest ?? FIRST_BOARD);
  const query = useQuery('league.insights', choice);
  useFreshResults(query.reload);
  return (
    <Screen title="Insights">
      <div className="row board-controls">
        <BoardPicker value={choice} listings={listings} onChange={setChoice} />
      </div>
      {query.data && <OmissionsNote board={query.data} />}
      {query.data ? (
        <Findings insights={query.data} moveSet={allMovesOf(query.data.id.game)} />
      ) : (
        <Pending query={query} />
      )}
      <SkillsPanel />
    </Screen>
  );
}

function Findings({ insights: { id, rows, clocks }, moveSet }: { insights: Insights; moveSet: MoveSet }): JSX.Element {
  if (rows.length === 0) return <NoMatches icon={ChartScatter} />;
  const models = rows.filter(({ kind }) => KINDS[kind].replies);
  if (models.length === 0) {
    return (
      <>
        <StylePanel rows={rows} moveSet={moveSet} />
        <Panel
          title="Only bots have fought here"
          note="Once models do, this screen also shows whether speed or skill wins, the moves they invent, and when they refuse."
          actions={<Button onClick={() => navigate({ screen: 'models' })}>Find a model</Button>}
        />
      </>
    );
  }
  return (
    <>
      <SpeedPanels rows={rows} clocks={clocks} live={id.clock === 'live'} />
      <UnusablePanel rows={models} />
      <div className="insights-pair">
        <RatePanel
          title="Invented moves"
          note="The share of listed moves that do not exist, and the most frequent."
          nobody="No model has invented a move."
          rows={models.map((row) => ({ ...row, rate: row.inventionRate, quotes: row.inventions }))}
        />
        <RatePanel
          title="Refusals"
          note="The share of replies that declined to fight, in the model's own words."
          nobody="No model has refused to fight."
          rows={models.map((row) => ({ ...row, rate: row.refusalRate, quotes: row.refusals }))}
        />
      </div>
      <StylePanel rows={rows} moveSet={moveSet} />
    </>
  );
}
