import { useEffect, useEffectEvent } from 'react';
import type { Control } from '../../shared/controls';
import { watchControls } from '../play/watch-controls';

/** Someone who is still mashing as a match ends must not answer the next screen by accident. */
const DEAF_MS = 600;

type MenuCommand = 'up' | 'down' | 'left' | 'right' | 'punch' | 'kick' | 'start';

const COMMANDS: Readonly<Partial<Record<Control, MenuCommand>>> = {
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
  lp: 'punch',
  mp: 'punch',
  hp: 'punch',
  lk: 'kick',
  mk: 'kick',
  hk: 'kick',
};

/** Drives a menu with the controls of the game itself. */
export function useMenuControls(onCommand: (command: MenuCommand) => void): void {
  const obey = useEffectEvent(onCommand);
  useEffect(() => {
    const openedAt = performance.now();
    const hear = (command: MenuCommand | undefined): void => {
      if (command && performance.now() - openedAt > DEAF_MS) obey(command);
    };
    return watchControls({
      onChanges: (_device, changes) => hear(changes.flatMap(({ control, down }) => (down ? COMMANDS[control] : []))[0]),
      onPause: () => hear('start'),
    });
  }, []);
}
