import { Bot, BrainCircuit, ChevronsUpDown, Gamepad2, type LucideIcon, Plus, SquareTerminal } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type JSX, useState } from 'react';
import { GAMES } from '../../games/registry';
import { castFrom } from '../../shared/cast';
import type { Entry } from '../../shared/fighter';
import { providerOf } from '../../shared/fighter-spec';
import type { GameId, Side } from '../../shared/game';
import { classes } from '../ui/classes';
import { summaryOf } from './entries';
import { PickerList } from './picker-list';
import './picker.css';

const ICONS: Readonly<Record<string, LucideIcon>> = { bot: Bot, cpu: Bot, human: Gamepad2, program: SquareTerminal };

interface FighterPickerProps {
  /** Null shows the label, for adding a fighter to a list. */
  value: Entry | null;
  onChange(entry: Entry): void;
  label: string;
  side?: Side;
  /** Offers that game's own opponent, if it has one. */
  game?: GameId;
  humans?: boolean;
  bots?: boolean;
  roster?: boolean;
}

export function FighterPicker({
  value,
  onChange,
  label,
  side,
  game,
  humans = false,
  bots = true,
  roster = true,
}: FighterPickerProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const { title, detail } = value ? summaryOf(value) : { title: label, detail: '' };
  const Icon = value ? (ICONS[providerOf(value.spec)] ?? BrainCircuit) : Plus;
  const arcade = game !== undefined && GAMES[game].engines.some(({ fullCast }) => fullCast);
  const pick = (entry: Entry): void => {
    setOpen(false);
    // The character stays when the one who plays it changes.
    onChange({ ...entry, ...castFrom(value ?? {}) });
  };
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger
        className={classes('picker', side !== undefined && `side-${side}`)}
        aria-label={value ? `${label}: ${title}` : label}
        title={value?.spec}
      >
        <Icon size={18} />
        <span className="picker-value grow">
          <strong className="truncate">{title}</strong>
          {detail && <span className="truncate dim">{detail}</span>}
        </span>
        <ChevronsUpDown size={15} className="dim" />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="popover picker-popover"
          aria-label={label}
          align={side === 1 ? 'end' : 'start'}
          sideOffset={6}
          collisionPadding={12}
          // A dialog around the picker would otherwise keep the wheel for itself.
          onWheel={(event) => event.stopPropagation()}
        >
          <PickerList chosen={value} onPick={pick} humans={humans} bots={bots} arcade={arcade} withRoster={roster} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
