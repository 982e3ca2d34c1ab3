import './play.css';
import { Gamepad2, RotateCcw } from 'lucide-react';
import { type JSX, useEffect, useState } from 'react';
import {
  CONTROL_LABELS,
  CONTROLS,
  type Control,
  controlsSchema,
  DEAD_ZONE,
  LAYOUTS,
  type Layout,
  PAUSE_BUTTON,
  PAUSE_KEY,
  rebind,
  STAGE_KEY,
} from '../../shared/controls';
import { formatPercent } from '../../shared/format';
import { updateSettings, useSettings } from '../settings/settings-store';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import { Field } from '../ui/field';
import { Slider } from '../ui/slider';
import { Switch } from '../ui/switch';
import { type InputChange, watchGamepads, watchKeyboard } from './devices';
import { LAYOUT_LABELS, useGamepadNames, useInputLabel } from './input-labels';
import { currentControls, watchControls } from './watch-controls';

/** Only a stick that is pushed on purpose is bound. */
const BINDING_DEAD_ZONE = 0.8;

interface Slot {
  layout: Layout;
  control: Control;
}

/** Binds the slot to the next thing pressed. An input that the window keeps for itself leaves it as it was. */
function captureBinding({ layout, control }: Slot, onDone: () => void): () => void {
  function hear(changes: InputChange[]): void {
    const input = changes.find(({ down }) => down)?.input;
    if (input === undefined) return;
    if (![PAUSE_KEY, PAUSE_BUTTON, STAGE_KEY].includes(input)) {
      void updateSettings({ controls: rebind(currentControls(), layout, control, input) });
    }
    onDone();
  }
  const onPad = layout === 'gamepad';
  const stopKeyboard = watchKeyboard({
    takes: (code) => (onPad ? code === PAUSE_KEY : code !== 'Tab'),
    onChanges: hear,
  });
  const stopGamepads = watchGamepads({
    deadZone: () => BINDING_DEAD_ZONE,
    onChanges: (_pad, changes) => onPad && hear(changes),
  });
  return () => {
    stopKeyboard();
    stopGamepads();
  };
}

/** What is held now, as the game would hear it. */
function useHeldSlots(listening: boolean): Slot[] {
  const [held, setHeld] = useState<(Slot & { source: string })[]>([]);
  useEffect(() => {
    if (!listening) return;
    return watchControls({
      onChanges: ({ layout }, changes) =>
        setHeld((before) => [
          ...before.filter(({ source }) => !changes.some((change) => change.source === source)),
          ...changes.filter(({ down }) => down).map(({ source, control }) => ({ source, control, layout })),
        ]),
    });
  }, [listening]);
  return held;
}

export function ControlsSettings(): JSX.Element {
  const controls = useSettings((settings) => settings.controls);
  const labelOf = useInputLabel();
  const pads = useGamepadNames();
  const [testing, setTesting] = useState(false);
  const [binding, setBinding] = useState<Slot | null>(null);
  const held = useHeldSlots(testing && binding === null);
  useEffect(() => (binding ? captureBinding(binding, () => setBinding(null)) : undefined), [binding]);

  function slotButton(layout: Layout, control: Control): JSX.Element {
    const isThis = (slot: Slot | null): boolean => slot?.layout === layout && slot.control === control;
    const waiting = isThis(binding);
    const text = waiting ? 'Press…' : labelOf(controls[layout][control]);
    return (
      <button
        type="button"
        className={classes('play-binding', waiting && 'play-waiting', held.some(isThis) && 'play-held')}
        aria-label={`${CONTROL_LABELS[control]}, ${LAYOUT_LABELS[layout]}: ${text}`}
        onClick={() => setBinding({ layout, control })}
        onBlur={() => setBinding(null)}
      >
        {text}
      </button>
    );
  }

  return (
    <div className="play-controls">
      <table className="table play-bindings">
        <thead>
          <tr>
            <th>Control</th>
            {LAYOUTS.map((layout) => (
              <th key={layout}>{LAYOUT_LABELS[layout]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {CONTROLS.map((control) => (
            <tr key={control}>
              <th scope="row">{CONTROL_LABELS[control]}</th>
              {LAYOUTS.map((layout) => (
                <td key={layout}>{slotButton(layout, control)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div className="stack play-controls-side">
        <p className="dim">
          Click a binding, then press its new key or button. One person can use any of them. Two people take half of the
          keyboard each, or a gamepad.
        </p>
        <div className="field">
          <Switch label="Input test" checked={testing} onChange={setTesting} />
          <span className="field-hint">Whatever you hold lights up in the table.</span>
        </div>
        <p className="play-pads">
          <Gamepad2 size={16} />
          {pads.length > 0 ? pads.join(', ') : 'No gamepad. Plug one in and press a button.'}
        </p>
        <Field group label={`Stick dead zone: ${formatPercent(controls.deadZone)}`} hint="Raise it if a stick drifts.">
          <Slider
            label="Stick dead zone"
            {...DEAD_ZONE}
            step={0.05}
            value={controls.deadZone}
            onChange={(deadZone) => updateSettings({ controls: { ...controls, deadZone } })}
          />
        </Field>
        <Button icon={RotateCcw} onClick={() => updateSettings({ controls: controlsSchema.parse({}) })}>
          Restore the defaults
        </Button>
      </div>
    </div>
  );
}
