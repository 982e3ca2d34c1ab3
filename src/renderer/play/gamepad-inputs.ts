/** Each of a stick's eight directions takes an equal slice of the circle. */
const SLICE_EDGE = Math.sin(Math.PI / 8);
/** A stick that rests on the edge of the dead zone must come this much further back to let go, or it would chatter. */
const RELEASE_SHARE = 0.85;

interface GamepadReading {
  buttons: readonly { pressed: boolean }[];
  axes: readonly number[];
}

/** The buttons and stick ends that are held, given those that were held before. */
export function heldInputs({ buttons, axes }: GamepadReading, deadZone: number, before: readonly string[]): string[] {
  const held = buttons.flatMap(({ pressed }, index) => (pressed ? [`button${index}`] : []));
  for (const [index, value] of axes.entries()) {
    const input = `axis${index}${value < 0 ? '-' : '+'}`;
    // Axes come in pairs, across and then down.
    const lean = Math.hypot(value, axes[index ^ 1] ?? 0);
    const ease = before.includes(input) ? RELEASE_SHARE : 1;
    if (lean >= deadZone * ease && Math.abs(value) >= lean * SLICE_EDGE * ease) held.push(input);
  }
  return held;
}
