import type { Page } from '@playwright/test';
import type { DojoState } from '../../src/games/dojo/state';
import { type Control, controlsSchema } from '../../src/shared/controls';
import { pickFighter } from './picker';

const BINDINGS = controlsSchema.parse({});

/** Gives the page gamepads that a test can plug in and press, and lets the test see the frames that the page is sent. */
export async function rigPage(page: Page) {
  await page.addInitScript(() => {
    window.pads = [null, null, null, null];
    navigator.getGamepads = () => structuredClone(window.pads);
    window.addEventListener('message', ({ ports: [port] }) =>
      port?.addEventListener('message', ({ data: [name, payload] }) => {
        if (name !== 'watch.frame') return;
        window.latestFrame = payload.frame;
        window.onFrame?.(payload.frame);
      }),
    );
  });
  await page.reload();
  await page.getByRole('main').waitFor();
}

export function dojoState(page: Page): Promise<DojoState | undefined> {
  return page.evaluate(() => window.latestFrame?.state);
}

/** Whose fireball is in flight, or null. In Street Fighter that is told by the way its colour crosses the picture. */
export function fireballOwner(page: Page): Promise<number | null> {
  return page.evaluate(async () => {
    const nextFrame = () => new Promise((resolve) => Object.assign(window, { onFrame: resolve }));
    const first = await nextFrame();
    if (first.game === 'dojo') return first.state.fireballs[0]?.owner ?? null;
    const [before, after] = [first, await nextFrame()].map(({ rgb }) => {
      for (let at = 0; at < rgb.length; at += 3) {
        if (rgb[at] === 160 && rgb[at + 1] === 224 && rgb[at + 2] === 248) return at;
      }
      return null;
    });
    return before === null || after === null ? null : after > before ? 0 : 1;
  });
}

/** Through the Fight screen's lobby, for one round. */
export async function startFight(page: Page, amber: string, blue: string, { game = 'Dojo', seconds = 99 } = {}) {
  await pickFighter(page, 'Amber corner', amber);
  await pickFighter(page, 'Blue corner', blue);
  await page.getByRole('radio', { name: game }).click();
  await page.getByRole('radio', { name: 'One' }).click();
  await page.getByLabel('Seconds').fill(String(seconds));
  await page.getByRole('button', { name: 'Start fight' }).click();
  await page.locator('.ring canvas').waitFor();
}

export interface Device {
  /** Holds each set of controls in turn, and keeps holding the last. */
  roll(...steps: Control[][]): Promise<void>;
}

export function keys(page: Page, layout: 'leftKeys' | 'rightKeys'): Device {
  let held: Control[] = [];
  return {
    async roll(...steps) {
      for (const step of steps) {
        for (const control of held) if (!step.includes(control)) await page.keyboard.up(BINDINGS[layout][control]);
        for (const control of step) if (!held.includes(control)) await page.keyboard.down(BINDINGS[layout][control]);
        held = step;
      }
    },
  };
}

/** Steers with the left stick, which drifts a little at rest. */
export async function plugGamepad(page: Page, index = 0) {
  const set = (pad: object | null) =>
    page.evaluate(
      ([place, value]) => {
        window.pads[place] = value;
        window.dispatchEvent(new Event(value ? 'gamepadconnected' : 'gamepaddisconnected'));
      },
      [index, pad] as const,
    );
  const reading = (inputs: string[]) => {
    const lean = (less: string, more: string) => Number(inputs.includes(more)) - Number(inputs.includes(less)) || 0.1;
    return {
      index,
      id: 'Scripted pad (STANDARD GAMEPAD)',
      axes: [lean('left', 'right'), lean('up', 'down'), 0, lean('axis3-', 'axis3+')],
      buttons: Array.from({ length: 17 }, (_, button) => ({ pressed: inputs.includes(`button${button}`) })),
    };
  };
  const play = (steps: string[][]) =>
    page.evaluate(
      async ([place, readings]) => {
        for (const next of readings) {
          window.pads[place] = next;
          await new Promise((resolve) => setTimeout(resolve, 12));
        }
      },
      [index, steps.map(reading)] as const,
    );
  const inputOf = (control: Control) => (/^(up|down|left|right)$/.test(control) ? control : BINDINGS.gamepad[control]);
  await set(reading([]));
  return {
    roll: (...steps: Control[][]) => play(steps.map((step) => step.map(inputOf))),
    tap: (input: string) => play([[input], []]),
    unplug: () => set(null),
  };
}
