import { useEffect, useState } from 'react';
import type { Layout } from '../../shared/controls';
import { connectedGamepads } from './devices';

declare global {
  interface Navigator {
    keyboard: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

export const LAYOUT_LABELS: Readonly<Record<Layout, string>> = {
  leftKeys: 'Left keys',
  rightKeys: 'Right keys',
  gamepad: 'Gamepad',
};

/** The standard mapping, by an Xbox pad's names. */
const PAD_BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3', '↑', '↓', '←', '→'];
const PAD_AXES = ['LS ←', 'LS →', 'LS ↑', 'LS ↓', 'RS ←', 'RS →', 'RS ↑', 'RS ↓'];
const FIXED_LABELS = new Map([
  ...PAD_BUTTONS.map((label, index) => [`button${index}`, label] as const),
  ...PAD_AXES.map((label, index) => [`axis${index >> 1}${index & 1 ? '+' : '-'}`, label] as const),
  ...Object.entries({ ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→', Semicolon: ';' }),
]);

/** Names each key as it is printed on this keyboard, so that an AZERTY player is told Z and not W. */
export function useInputLabel(): (input: string) => string {
  const [printed, setPrinted] = useState<ReadonlyMap<string, string>>();
  useEffect(() => void navigator.keyboard.getLayoutMap().then(setPrinted), []);
  return (input) => {
    // Some layouts print another sign first on the digit keys, but all print the digit.
    const sign = input.startsWith('Digit') ? undefined : printed?.get(input)?.toUpperCase();
    return sign ?? FIXED_LABELS.get(input) ?? input.replace(/^(?:Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/, ' ');
  };
}

function gamepadNames(): string[] {
  return connectedGamepads().map(({ id }) => id.replace(/\s*\(.*/, ''));
}

export function useGamepadNames(): string[] {
  const [names, setNames] = useState(gamepadNames);
  useEffect(() => {
    const listening = new AbortController();
    for (const event of ['gamepadconnected', 'gamepaddisconnected']) {
      window.addEventListener(event, () => setNames(gamepadNames), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return names;
}
