import { characterOf } from '../../games/registry';
import { type CastOptions, castFrom, castIn } from '../../shared/cast';
import type { Entry, SuperArt } from '../../shared/fighter';
import type { Side } from '../../shared/game';
import type { MatchSnapshot } from '../../shared/match';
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

/** Those with a button of their own, and then the rest. */
function specialsOf({ moves, roles, superArts, superArtMotions }: Character, superArt?: SuperArt): Line[] {
  const art = superArt && superArtMotions && { name: superArts[superArt - 1], motion: superArtMotions[superArt - 1] };
  const shortcuts = SHORTCUTS.flatMap((role) => {
    const facts = factsOf(moves, roles[role] ?? '');
    const chosen = role === 'super' && art;
    return facts
      ? { ...facts.card, ...chosen, name: (chosen ? chosen.name : facts.card?.name) ?? facts.name, controls: [role] }
      : [];
  });
  const others = moves.filter(({ name, card }) => card && !SHORTCUTS.some((role) => roles[role] === name));
  return [...shortcuts, ...others.map(({ name, card }) => ({ name, ...card }))];
}

interface MoveCardProps {
  options: CastOptions;
  entry: Entry;
  heading?: boolean;
}

/** The controls at a glance. Unless the reader chooses, it shows the gamepad when one is plugged in. */
export function MoveCard({ options, entry, heading = true }: MoveCardProps): JSX.Element {
  const { character, superArt } = castIn(options, entry);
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
        {[BASICS, specialsOf(characterOf(options.game, character), superArt), TECHNIQUE].map((lines) => (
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

interface MoveCardsProps {
  match: Pick<MatchSnapshot, 'setup'>;
  /** Those that people play. */
  sides: readonly Side[];
  heading?: boolean;
}

/** Two people who play the same character share one. */
export function MoveCards({ match: { setup }, sides, heading }: MoveCardsProps): JSX.Element[] {
  const entries = sides.map((side) => castIn(setup, setup.entries[side]));
  return [...new Map(entries.map((entry) => [JSON.stringify(castFrom(entry)), entry]))].map(([cast, entry]) => (
    <MoveCard key={cast} options={setup} entry={entry} heading={heading} />
  ));
}
