import { z } from 'zod';
import { ROLES } from './moves';
import { ALL_PAD_BITS } from './pad';

export const humanInputSchema = z.object({
  pad: z.int().min(0).max(ALL_PAD_BITS),
  /** A one-button special that was just pressed. */
  special: z.enum(ROLES).optional(),
});
export type HumanInput = z.infer<typeof humanInputSchema>;

const DIRECTION_CONTROLS = ['up', 'down', 'left', 'right'] as const;
const BUTTON_CONTROLS = ['lp', 'mp', 'hp', 'lk', 'mk', 'hk'] as const;
const SHORTCUT_CONTROLS = ['throw', 'fireball', 'uppercut', 'hurricane', 'super'] as const;
export const CONTROLS = [...DIRECTION_CONTROLS, ...BUTTON_CONTROLS, ...SHORTCUT_CONTROLS] as const;
export type Control = (typeof CONTROLS)[number];

export const CONTROL_LABELS: Readonly<Record<Control, string>> = {
  up: 'Jump',
  down: 'Crouch',
  left: 'Left',
  right: 'Right',
  lp: 'Light punch',
  mp: 'Medium punch',
  hp: 'Heavy punch',
  lk: 'Light kick',
  mk: 'Medium kick',
  hk: 'Heavy kick',
  throw: 'Throw',
  fireball: 'Fireball',
  uppercut: 'Uppercut',
  hurricane: 'Hurricane kick',
  super: 'Super art',
};

/** Two halves of one keyboard, and one layout for every gamepad. */
export const LAYOUTS = ['leftKeys', 'rightKeys', 'gamepad'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** A key is its `KeyboardEvent.code`, which names a place and not a letter. A pad has `button3`, `axis1-` and so on. */
type Bindings = Record<Control, string>;

/** These pause the game, so no control can be bound to them. */
export const PAUSE_KEY = 'Escape';
export const PAUSE_BUTTON = 'button9';
/** Shows the view for an audience. It types nothing, and no control can be bound to it either. */
export const STAGE_KEY = 'F8';

/** The left stick steers as well as whatever is bound, unless one of its ends is bound to something else. */
export const LEFT_STICK: Readonly<Record<string, Control>> = {
  'axis0-': 'left',
  'axis0+': 'right',
  'axis1-': 'up',
  'axis1+': 'down',
};

// biome-ignore format: laid out as the controls are grouped.
const DEFAULT_BINDINGS: Readonly<Record<Layout, Bindings>> = {
  leftKeys: {
    up: 'KeyW', down: 'KeyS', left: 'KeyA', right: 'KeyD',
    lp: 'KeyR', mp: 'KeyT', hp: 'KeyY', lk: 'KeyF', mk: 'KeyG', hk: 'KeyH',
    throw: 'KeyE', fireball: 'Digit1', uppercut: 'Digit2', hurricane: 'Digit3', super: 'Digit4',
  },
  rightKeys: {
    up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight',
    lp: 'KeyI', mp: 'KeyO', hp: 'KeyP', lk: 'KeyK', mk: 'KeyL', hk: 'Semicolon',
    throw: 'KeyU', fireball: 'Digit7', uppercut: 'Digit8', hurricane: 'Digit9', super: 'Digit0',
  },
  gamepad: {
    up: 'button12', down: 'button13', left: 'button14', right: 'button15',
    lp: 'button2', mp: 'button3', hp: 'button5', lk: 'button0', mk: 'button1', hk: 'button7',
    throw: 'button8', fireball: 'button4', uppercut: 'button6', hurricane: 'axis3+', super: 'axis3-',
  },
};

export const DEAD_ZONE = { min: 0.1, max: 0.9 };

const bindingsSchema = z.record(z.enum(CONTROLS), z.string().min(1).max(40));

export const controlsSchema = z.object({
  leftKeys: bindingsSchema.default(DEFAULT_BINDINGS.leftKeys),
  rightKeys: bindingsSchema.default(DEFAULT_BINDINGS.rightKeys),
  gamepad: bindingsSchema.default(DEFAULT_BINDINGS.gamepad),
  /** How far a stick must lean, as a share of its travel, before it counts. */
  deadZone: z.number().min(DEAD_ZONE.min).max(DEAD_ZONE.max).default(0.4),
});
export type Controls = z.infer<typeof controlsSchema>;

export function controlFor(bindings: Bindings, input: string): Control | undefined {
  return CONTROLS.find((control) => bindings[control] === input);
}

/** Whatever had this input gets the control's old one, so that no input does two things and no control is lost. */
export function rebind(controls: Controls, layout: Layout, control: Control, input: string): Controls {
  const changed = { ...controls };
  for (const other of LAYOUTS) {
    const displaced = controlFor(controls[other], input);
    if (displaced) changed[other] = { ...controls[other], [displaced]: controls[layout][control] };
  }
  changed[layout] = { ...changed[layout], [control]: input };
  return changed;
}
