import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type JSX, useState } from 'react';
import { characterOf } from '../../games/registry';
import type { BoothChoice, BoothOpponent, BoothState } from '../../shared/booth';
import { castFrom, castIn } from '../../shared/cast';
import type { Problem } from '../../shared/errors';
import { type Entry, SUPER_ARTS } from '../../shared/fighter';
import { formatPercent } from '../../shared/format';
import { CORNER_NAMES, otherSide } from '../../shared/game';
import { stepSpeed } from '../../shared/game-speed';
import { matchesIn } from '../../shared/standings';
import { GameIdle } from '../game/game-idle';
import { MoveCard } from '../play/move-card';
import { describeRecord } from '../play/player-record';
import { Button, IconButton } from '../ui/button';
import { classes } from '../ui/classes';
import { ProblemNote } from '../ui/problem-note';
import { useMenuControls } from './use-menu-controls';

const KINDS = { model: 'A language model', program: 'A program', bot: 'A scripted bot', human: 'A second person' };

interface BoothLobbyProps {
  state: BoothState;
  last: BoothChoice;
  problem: Problem | null;
  onFight(choice: BoothChoice): void;
}

interface Dial {
  name: string;
  value: string;
  note: string;
  turn(by: 1 | -1): Partial<BoothChoice>;
}

function noteOn(opponent: BoothOpponent): string {
  if (!opponent.available) return 'Resting: the spending cap is reached';
  return matchesIn(opponent) > 0
    ? `${KINDS[opponent.kind]}. Visitors: ${describeRecord(opponent)}`
    : KINDS[opponent.kind];
}

function next<Item>(items: readonly Item[], item: Item, by: 1 | -1): Item | undefined {
  return items.at((items.indexOf(item) + by) % items.length);
}

/** Only those for which the game offers a choice. */
function castDials({ game, characters }: BoothState, visitor: Entry): Dial[] {
  const { id, name, superArts } = characterOf(game, visitor.character);
  const { superArt } = visitor;
  const dials: Dial[] = [];
  if (characters.length > 1)
    dials.push({
      name: 'Your character',
      value: name,
      note: '',
      turn: (by) => ({ character: next(characters, id, by) }),
    });
  if (superArt) {
    const value = superArts[superArt - 1] ?? '';
    dials.push({
      name: 'Your Super Art',
      value,
      note: '',
      turn: (by) => ({ superArt: next(SUPER_ARTS, superArt, by) }),
    });
  }
  return dials;
}

export function BoothLobby({ state, last, problem, onFight }: BoothLobbyProps): JSX.Element | null {
  const { opponents } = state;
  const [choice, setChoice] = useState(last);
  const [focus, setFocus] = useState(0);
  const opponent = opponents[choice.opponent];
  const fight = (): unknown => opponent?.available && onFight(choice);
  const turn = (dial: Dial | undefined, by: 1 | -1): void => setChoice({ ...choice, ...dial?.turn(by) });
  useMenuControls((command) => {
    if (command === 'up' || command === 'down') {
      setFocus((focus + (command === 'up' ? dials.length - 1 : 1)) % dials.length);
    } else if (command === 'left' || command === 'right') turn(dials[focus], command === 'left' ? -1 : 1);
    else fight();
  });
  if (!opponent) return null;

  const visitor = castIn(state, { spec: '', ...castFrom(choice) });
  const dials: Dial[] = [
    {
      name: 'Opponent',
      value: opponent.name,
      note: noteOn(opponent),
      turn(by) {
        const place = (choice.opponent + by + opponents.length) % opponents.length;
        return { opponent: place, speed: opponents[place]?.fairSpeed ?? 1 };
      },
    },
    ...castDials(state, visitor),
    {
      name: 'Your corner',
      value: CORNER_NAMES[choice.side],
      note: choice.side === 0 ? 'You start on the left' : 'You start on the right',
      turn: () => ({ side: otherSide(choice.side) }),
    },
    {
      name: 'Game speed',
      value: formatPercent(choice.speed),
      note: opponent.fairSpeed
        ? `${formatPercent(opponent.fairSpeed)} is fair to this model`
        : 'Slower is easier to follow',
      turn: (by) => ({ speed: stepSpeed(choice.speed, by) }),
    },
  ];
  return (
    <div className={`booth-lobby side-${choice.side}`}>
      <div className="booth-backdrop">
        <GameIdle options={state} />
      </div>
      <h1>Step into the ring</h1>
      <div className="booth-dials">
        {dials.map((dial, place) => (
          <div key={dial.name} className={classes('booth-dial', place === focus && 'booth-dial-focus')}>
            <IconButton icon={ChevronLeft} label={`Previous: ${dial.name}`} onClick={() => turn(dial, -1)} />
            <div className="grow">
              <span className="dim">{dial.name}</span>
              <strong>{dial.value}</strong>
              <span className="dim">{dial.note}</span>
            </div>
            <IconButton icon={ChevronRight} label={`Next: ${dial.name}`} onClick={() => turn(dial, 1)} />
          </div>
        ))}
      </div>
      <ProblemNote problem={problem} />
      <Button variant="primary" className="booth-call" disabled={!opponent.available} onClick={fight}>
        Punch or kick to fight
      </Button>
      <MoveCard options={state} entry={visitor} heading={false} />
    </div>
  );
}
