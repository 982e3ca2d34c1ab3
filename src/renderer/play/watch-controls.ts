import { type Controls, controlFor, type Layout, LEFT_STICK, PAUSE_BUTTON, PAUSE_KEY } from '../../shared/controls';
import { useSettings } from '../settings/settings-store';
import { type InputChange, watchGamepads, watchKeyboard } from './devices';
import type { ControlChange } from './hands';

export type Device = { layout: Exclude<Layout, 'gamepad'> } | { layout: 'gamepad'; pad: number };

interface ControlListener {
  onChanges(device: Device, changes: ControlChange[]): void;
  /** Without this, the keys that pause are left to the rest of the window. */
  onPause?(): void;
  onPadLost?(pad: number): void;
  /** While this gives false, keys work the window's own controls instead. */
  takesKeys?(): boolean;
}

const KEY_DEVICES = [{ layout: 'leftKeys' }, { layout: 'rightKeys' }] as const;

export function currentControls(): Controls {
  return useSettings.getState().controls;
}

/** Turns keys and gamepads into controls, by the user's bindings. Gives the way to stop. */
export function watchControls(listener: ControlListener): () => void {
  const { onChanges, onPause, onPadLost, takesKeys = () => true } = listener;

  function translate(device: Device, changes: readonly InputChange[]): void {
    const translated = changes.flatMap(({ input, down }) => {
      const control = controlFor(currentControls()[device.layout], input) ?? LEFT_STICK[input];
      return control ? [{ source: 'pad' in device ? `${device.pad} ${input}` : input, control, down }] : [];
    });
    if (translated.length > 0) onChanges(device, translated);
  }

  function checkPause(changes: readonly InputChange[], pauseInput: string): void {
    if (changes.some(({ input, down }) => down && input === pauseInput)) onPause?.();
  }

  const stopKeyboard = watchKeyboard({
    takes(code) {
      if (code === PAUSE_KEY) return onPause !== undefined;
      return takesKeys() && KEY_DEVICES.some(({ layout }) => controlFor(currentControls()[layout], code));
    },
    onChanges(changes) {
      for (const device of KEY_DEVICES) translate(device, changes);
      checkPause(changes, PAUSE_KEY);
    },
  });
  const stopGamepads = watchGamepads({
    deadZone: () => currentControls().deadZone,
    onChanges(pad, changes) {
      translate({ layout: 'gamepad', pad }, changes);
      checkPause(changes, PAUSE_BUTTON);
    },
    onLost: onPadLost,
  });
  return () => {
    stopKeyboard();
    stopGamepads();
  };
}
