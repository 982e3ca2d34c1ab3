import { describe, expect, test } from 'vitest';
import { heldInputs } from '../../src/renderer/play/gamepad-inputs';
import { Hands } from '../../src/renderer/play/hands';
import { Seating } from '../../src/renderer/play/seating';
import { type Control, controlsSchema, LAYOUTS, rebind } from '../../src/shared/controls';
import { fairSpeed } from '../../src/shared/game-speed';
import { NEUTRAL, PAD } from '../../src/shared/pad';

describe('hands', () => {
  const change = (hands: Hands, control: Control, down: boolean, source: string = control) =>
    hands.apply([{ source, control, down }]);

  test.each([
    ['left', 'right'],
    ['up', 'down'],
  ] as const)('of %s and %s the later wins, and the earlier comes back', (first, second) => {
    const hands = new Hands();
    const pads = [change(hands, first, true), change(hands, second, true), change(hands, second, false)];
    expect(pads.map(({ pad }) => pad)).toEqual([PAD[first], PAD[second], PAD[first]]);
  });

  test('a control that two keys hold stays held until both are up', () => {
    const hands = new Hands();
    change(hands, 'left', true, 'KeyA');
    change(hands, 'left', true, 'ArrowLeft');
    expect(change(hands, 'left', false, 'KeyA').pad).toBe(PAD.left);
    expect(change(hands, 'left', false, 'ArrowLeft').pad).toBe(NEUTRAL);
  });

  test('a special is asked for once for each press, and a throw is two buttons', () => {
    const hands = new Hands();
    expect(change(hands, 'uppercut', true)).toEqual({ pad: NEUTRAL, special: 'uppercut' });
    expect(change(hands, 'throw', true)).toEqual({ pad: PAD.lp | PAD.lk });
  });
});

describe('a stick', () => {
  const held = (axes: number[], before: string[] = []) => heldInputs({ buttons: [], axes }, 0.4, before);

  test('is still inside a round dead zone', () => {
    expect([held([0.39, 0]), held([0.25, -0.25]), held([0.3, -0.3])]).toEqual([[], [], ['axis0+', 'axis1-']]);
  });

  test('gives each of its eight directions an equal slice', () => {
    const slices = new Map<string, number>();
    for (let degrees = 0.25; degrees < 360; degrees++) {
      const radians = (degrees * Math.PI) / 180;
      const direction = held([Math.cos(radians), Math.sin(radians)]).join();
      slices.set(direction, (slices.get(direction) ?? 0) + 1);
    }
    expect([...slices.values()]).toEqual(new Array(8).fill(45));
  });

  test('does not chatter on the edge of the dead zone', () => {
    expect([held([0.38, 0], ['axis0+']), held([0.3, 0], ['axis0+'])]).toEqual([['axis0+'], []]);
  });
});

describe('seating', () => {
  const pad = (index: number) => ({ layout: 'gamepad', pad: index }) as const;

  test('one person has every device', () => {
    const seating = new Seating([1]);
    expect([seating.sideOf({ layout: 'leftKeys' }, []), seating.sideOf(pad(0), [0, 1])]).toEqual([1, 1]);
  });

  test('two people share the keyboard, and a lone pad goes to the right', () => {
    const seating = new Seating([0, 1]);
    const devices = [{ layout: 'leftKeys' }, { layout: 'rightKeys' }, pad(0)] as const;
    expect(devices.map((device) => seating.sideOf(device, [0]))).toEqual([0, 1, 1]);
  });

  test('a pad keeps its side when the other is unplugged, and a replacement takes the free one', () => {
    const seating = new Seating([0, 1]);
    expect([seating.sideOf(pad(1), [0, 1]), seating.sideOf(pad(0), [0, 1])]).toEqual([1, 0]);
    seating.unplug(1);
    expect([seating.sideOf(pad(0), [0]), seating.sideOf(pad(2), [0, 2])]).toEqual([0, 1]);
  });
});

describe('bindings', () => {
  const defaults = controlsSchema.parse({});

  test('no default input does two things', () => {
    const inputs = LAYOUTS.flatMap((layout) => Object.values(defaults[layout]));
    expect(new Set(inputs).size).toBe(inputs.length);
  });

  test('taking an input that is in use swaps the two, across the keyboard’s halves too', () => {
    expect(rebind(defaults, 'leftKeys', 'lp', 'KeyW').leftKeys).toMatchObject({ lp: 'KeyW', up: 'KeyR' });
    expect(rebind(defaults, 'leftKeys', 'lp', 'KeyI')).toMatchObject({
      leftKeys: { lp: 'KeyI' },
      rightKeys: { lp: 'KeyR' },
    });
    expect(rebind(defaults, 'gamepad', 'lp', 'button2')).toEqual(defaults);
  });
});

test('the slower the model, the slower the fair speed, from 100% down to 25%', () => {
  expect([90, 250, 500, 700, 5000].map(fairSpeed)).toEqual([1, 1, 0.5, 0.35, 0.25]);
});
