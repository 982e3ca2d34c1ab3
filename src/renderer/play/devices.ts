import { heldInputs } from './gamepad-inputs';

/** The Gamepad API has no events for buttons. Chromium samples pads this often, so polling at this rate misses no tap. */
const GAMEPAD_POLL_MS = 4;
const KEEPS_ITS_KEYS =
  'input:not([type=checkbox], [type=radio], [type=range]), textarea, select, [contenteditable=true], ' +
  '[role=dialog], [role=alertdialog], [role=listbox], [role=menu]';

export interface InputChange {
  /** A key's code, or a pad's button or stick end. */
  input: string;
  down: boolean;
}

interface KeyboardListener {
  /** Whether this key is taken, and so kept from the rest of the window. */
  takes(code: string): boolean;
  onChanges(changes: InputChange[]): void;
}

function keepsItsKeys(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(KEEPS_ITS_KEYS) !== null;
}

/** Every key that is reported down is later reported up, whatever happens to the focus. Gives the way to stop. */
export function watchKeyboard({ takes, onChanges }: KeyboardListener): () => void {
  const held = new Set<string>();
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };

  function release(codes: readonly string[]): void {
    const released = codes.filter((code) => held.delete(code));
    if (released.length > 0) onChanges(released.map((input) => ({ input, down: false })));
  }

  function onKeyDown(event: KeyboardEvent): void {
    // macOS sends no keyup for keys that are let go under Command.
    if (event.metaKey) release([...held]);
    if (event.ctrlKey || event.metaKey || event.altKey || keepsItsKeys(event.target) || !takes(event.code)) return;
    event.preventDefault();
    event.stopPropagation();
    if (held.has(event.code)) return;
    held.add(event.code);
    onChanges([{ input: event.code, down: true }]);
  }

  window.addEventListener('keydown', onKeyDown, options);
  window.addEventListener('keyup', ({ code }) => release([code]), options);
  window.addEventListener('focusin', ({ target }) => keepsItsKeys(target) && release([...held]), options);
  window.addEventListener('blur', () => release([...held]), { signal: listening.signal });
  return () => {
    listening.abort();
    release([...held]);
  };
}

interface GamepadListener {
  deadZone(): number;
  /** Pads are known by the browser's index, which each keeps for as long as it is plugged in. */
  onChanges(pad: number, changes: InputChange[]): void;
  onLost?(pad: number): void;
}

export function connectedGamepads(): Gamepad[] {
  return navigator.getGamepads().filter((pad) => pad !== null);
}

/** As `watchKeyboard`. What is already held when a pad is first seen counts only once it has been let go. */
export function watchGamepads({ deadZone, onChanges, onLost }: GamepadListener): () => void {
  const pads = new Map<number, { held: string[]; reported: Set<string> }>();
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let focused = true;

  function update(index: number, held: string[]): void {
    const pad = pads.get(index) ?? { held, reported: new Set<string>() };
    const pressed = focused ? held.filter((input) => !pad.held.includes(input)) : [];
    const released = [...pad.reported].filter((input) => !focused || !held.includes(input));
    for (const input of pressed) pad.reported.add(input);
    for (const input of released) pad.reported.delete(input);
    pads.set(index, { ...pad, held });
    const changes = [...released, ...pressed].map((input) => ({ input, down: pad.reported.has(input) }));
    if (changes.length > 0) onChanges(index, changes);
  }

  function poll(): void {
    clearTimeout(timer);
    const connected = connectedGamepads();
    if (connected.length > 0) timer = setTimeout(poll, GAMEPAD_POLL_MS);
    for (const pad of connected) update(pad.index, heldInputs(pad, deadZone(), pads.get(pad.index)?.held ?? []));
    for (const index of pads.keys()) {
      if (connected.some((pad) => pad.index === index)) continue;
      update(index, []);
      pads.delete(index);
      onLost?.(index);
    }
  }

  function setFocused({ type }: FocusEvent): void {
    focused = type === 'focus';
    poll();
  }

  window.addEventListener('gamepadconnected', poll, options);
  window.addEventListener('blur', setFocused, options);
  window.addEventListener('focus', setFocused, options);
  poll();
  return () => {
    listening.abort();
    clearTimeout(timer);
    for (const index of pads.keys()) update(index, []);
  };
}
