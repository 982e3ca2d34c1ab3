import { type Character, factsOf } from '../../shared/moves';
import './play.css';
import { type JSX, useState } from 'react';
import { type Control, LAYOUTS, type Layout } from '../../shared/controls';
import { useSettings } from '../settings/settings-store';
import { Segmented } from '../ui/segmented';
import { LAYOUT_LABELS, useGamepadNames, useInputLabel } from './input-labels';

interface Line {
  name: string;
  controls?: readonly Control[];
  motion?: string;
}

const BASICS: readonly Line[] = [
  { name: 'Move', controls: ['up', 'left', 'down', 'right'] },
  { name: 'Punch', controls: ['lp', 'mp', 'hp'] },
  { name: 'Kick', controls: ['lk', 'mk', 'hk'] },
  { name: 'Throw', controls: ['throw'] },
];
const SHORTCUTS = ['fireball', 'uppercut', 'hurricane', 'super'] as const;
const TECHNIQUE: readonly Line[] = [
  { name: 'Block', motion: 'hold back' },
  { name: 'Low block', motion: 'hold ↙' },
  { name: 'Dash', motion: '→→ or ←←' },
  { name: 'Parry', motion: 'tap → as it lands' },
];
const LAYOUT_OPTIONS = LAYOUTS.map((value) => ({ value, label: LAYOUT_LABELS[value] }));

function specialsOf({ moves, roles }: Character): Line[] {
  return SHORTCUTS.flatMap((role) => {
    const facts = factsOf(moves, roles[role] ?? '');
    return facts ? { name: facts.name, ...facts.card, controls: [role] } : [];
  });
}

/** The controls at a glance. Unless the reader chooses, it shows the gamepad when one is plugged in. */
export function MoveCard({ character, heading = true }: { character: Character; heading?: boolean }): JSX.Element {
  const [chosen, setChosen] = useState<Layout>();
  const hasPad = useGamepadNames().length > 0;
  const layout = chosen ?? (hasPad ? 'gamepad' : 'leftKeys');
  const bindings = useSettings((settings) => settings.controls[layout]);
  const labelOf = useInputLabel();
  return (
    <section className="play-card" aria-label="Moves">
      {heading && (
        <div className="play-card-heading">
          <Segmented<Layout>
            label="Show the controls for"
            value={layout}
            options={LAYOUT_OPTIONS}
            onChange={setChosen}
          />
          <span className="dim">
            <kbd className="play-key">{layout === 'gamepad' ? 'Start' : 'Esc'}</kbd> pauses. Arrows are for facing
            right.
          </span>
        </div>
      )}
      <div className="play-card-columns">
        {[BASICS, specialsOf(character), TECHNIQUE].map((lines) => (
          <dl key={lines[0]?.name}>
            {lines.map(({ name, controls, motion }) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>
                  {controls?.map((control) => (
                    <kbd key={control} className="play-key">
                      {labelOf(bindings[control])}
                    </kbd>
                  ))}
                  {motion && <span>{motion}</span>}
                </dd>
              </div>
            ))}
          </dl>
        ))}
      </div>
    </section>
  );
}
