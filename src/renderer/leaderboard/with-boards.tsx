import type { JSX, ReactNode } from 'react';
import type { BoardListing } from '../../shared/boards';
import { type Query, useQuery } from '../hooks';
import { Button } from '../ui/button';
import { ProblemNote } from '../ui/problem-note';
import { Screen } from '../ui/screen';
import { Spinner } from '../ui/spinner';
import { useFreshResults } from './use-fresh-results';
import './boards.css';

/** What stands in for a query's answer until it comes. */
export function Pending({ query }: { query: Query<unknown> }): JSX.Element {
  if (!query.problem) return <Spinner block label="Reading the matches" />;
  return (
    <ProblemNote
      problem={query.problem}
      action={
        <Button size="small" onClick={query.reload}>
          Try again
        </Button>
      }
    />
  );
}

interface WithBoardsProps {
  title: string;
  /** The board that was played last comes first. A screen opens on it, since that is where a new result is. */
  children(listings: BoardListing[]): ReactNode;
}

export function WithBoards({ title, children }: WithBoardsProps): ReactNode {
  const boards = useQuery('league.boards');
  useFreshResults(boards.reload);
  if (boards.data) return children(boards.data);
  return (
    <Screen title={title}>
      <Pending query={boards} />
    </Screen>
  );
}
