import type { JSX } from 'react';
import { DEFAULT_GAME, GAME_IDS, GAMES } from '../../games/registry';
import { type BoardChoice, type BoardListing, boardsFitting, type GameBoardChoice } from '../../shared/boards';
import { conditionsKey, describeSettings, engineOf } from '../../shared/conditions';
import { plural } from '../../shared/format';
import type { GameId } from '../../shared/game';
import type { ClockMode } from '../../shared/match';
import { invoke } from '../bridge';
import { useQuery } from '../hooks';
import { Segmented } from '../ui/segmented';
import { type Choice, Select } from '../ui/select';
import { toastProblem } from '../ui/toast';

export const FIRST_BOARD = { game: DEFAULT_GAME, clock: 'live' } as const;

const GAME_CHOICES = GAME_IDS.map((game) => ({ value: game, label: GAMES[game].title }));
const IMPORTED = { value: 'imported', label: 'Imported', hint: 'Results from llm-colosseum' } as const;
const CLOCK_CHOICES: Choice<ClockMode>[] = [
  { value: 'live', label: 'Live clock', hint: 'The game never waits, so speed counts' },
  { value: 'paused', label: 'Paused clock', hint: 'The game waits for each reply, so only judgement counts' },
];

interface BoardPickerProps {
  value: BoardChoice;
  listings: readonly BoardListing[];
  onChange(choice: GameBoardChoice): void;
  /** Without it, the imported board is not offered. */
  onImported?(): void;
}

export function BoardPicker({ value, listings, onChange, onImported }: BoardPickerProps): JSX.Element {
  const { game = FIRST_BOARD.game, clock = FIRST_BOARD.clock } = value === 'imported' ? {} : value;
  const [shown] = value === 'imported' ? [] : boardsFitting(value, listings);
  const boards = boardsFitting({ game, clock }, listings).map(({ id, matches, retired }) => {
    const words = [retired && 'earlier rules', engineOf(id)?.title, describeSettings(id)].filter(Boolean).join(', ');
    const label = `${words.charAt(0).toUpperCase()}${words.slice(1)} (${plural(matches, 'match', 'matches')})`;
    return { id, value: conditionsKey(id), label, hint: id.rulesVersion };
  });
  const tournament = value === 'imported' ? undefined : value.tournament;
  const tournaments = (useQuery('tournaments.list').data ?? []).filter(({ played }) => played > 0);
  async function chooseTournament(name: string): Promise<void> {
    const { id } = await invoke('league.leaderboard', { tournament: name });
    if (id !== 'imported') onChange({ ...id, tournament: name });
  }
  return (
    <>
      <Segmented<GameId | 'imported'>
        label="Game"
        value={value === 'imported' ? value : game}
        options={onImported ? [...GAME_CHOICES, IMPORTED] : GAME_CHOICES}
        onChange={(chosen) => (chosen === 'imported' ? onImported?.() : onChange({ game: chosen, clock }))}
      />
      {value !== 'imported' && (
        <Segmented
          label="Clock"
          value={clock}
          options={CLOCK_CHOICES}
          onChange={(chosen) => onChange({ game, clock: chosen })}
        />
      )}
      {value !== 'imported' && tournaments.length > 0 && (
        <Select
          className="board-rules board-tournament"
          aria-label="Tournament"
          value={tournament ?? ''}
          options={[
            { value: '', label: 'All matches' },
            ...tournaments.map(({ name }) => ({ value: name, label: name })),
          ]}
          onChange={(chosen) =>
            chosen === '' ? onChange({ ...value, tournament: undefined }) : chooseTournament(chosen).catch(toastProblem)
          }
        />
      )}
      {shown && tournament === undefined && (
        <Select
          className="board-rules"
          aria-label="Conditions"
          value={conditionsKey(shown.id)}
          options={boards}
          onChange={(chosen) => onChange(boards.find((board) => board.value === chosen)?.id ?? shown.id)}
        />
      )}
    </>
  );
}
