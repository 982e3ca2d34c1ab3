import type { JSX } from 'react';
import { DEFAULT_GAME, GAME_IDS, GAMES } from '../../games/registry';
import {
  type BoardChoice,
  type BoardListing,
  engineOfBoard,
  enginePlayedLast,
  type GameBoardChoice,
} from '../../shared/boards';
import { plural } from '../../shared/format';
import type { GameId } from '../../shared/game';
import type { ClockMode } from '../../shared/match';
import { Segmented } from '../ui/segmented';
import { type Choice, Select } from '../ui/select';

export const FIRST_BOARD: GameBoardChoice = { game: DEFAULT_GAME, clock: 'live' };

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
  const shown = value === 'imported' ? FIRST_BOARD : value;
  const { game, clock, rulesVersion = '' } = shown;
  const usualEngine = (of: GameId): string | undefined => (enginePlayedLast(of, listings) ?? GAMES[of].engines[0])?.id;
  const engine = engineOfBoard(shown)?.id ?? usualEngine(game);
  const earlierRules = listings.flatMap(({ id, matches, retired }) =>
    retired &&
    id !== 'imported' &&
    id.game === game &&
    id.clock === clock &&
    (engineOfBoard(id)?.id ?? engine) === engine
      ? {
          value: id.rulesVersion,
          label: `Earlier rules (${plural(matches, 'match', 'matches')})`,
          hint: id.rulesVersion,
        }
      : [],
  );
  return (
    <>
      <Segmented<GameId | 'imported'>
        label="Game"
        value={value === 'imported' ? value : game}
        options={onImported ? [...GAME_CHOICES, IMPORTED] : GAME_CHOICES}
        onChange={(chosen) =>
          chosen === 'imported' ? onImported?.() : onChange({ game: chosen, engine: usualEngine(chosen), clock })
        }
      />
      {engine && (
        <Select
          className="board-rules"
          aria-label="Engine"
          value={engine}
          options={GAMES[game].engines.map(({ id, title }) => ({ value: id, label: title }))}
          onChange={(chosen) => onChange({ game, engine: chosen, clock })}
        />
      )}
      {value !== 'imported' && (
        <Segmented
          label="Clock"
          value={clock}
          options={CLOCK_CHOICES}
          onChange={(chosen) => onChange({ game, engine, clock: chosen })}
        />
      )}
      {value !== 'imported' && earlierRules.length > 0 && (
        <Select
          className="board-rules"
          aria-label="Rules"
          value={earlierRules.some((rules) => rules.value === rulesVersion) ? rulesVersion : ''}
          options={[{ value: '', label: "Today's rules" }, ...earlierRules]}
          onChange={(chosen) => onChange({ game, engine, clock, rulesVersion: chosen || undefined })}
        />
      )}
    </>
  );
}
