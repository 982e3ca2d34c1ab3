import { step } from '../../src/games/dojo/engine';
import type { MoveRow } from '../../src/games/dojo/rule-types';
import { RULES, STAGED_RULES } from '../../src/games/dojo/rules';
import { type ImpactKind, STAGE, SUBPIXELS } from '../../src/games/dojo/state';
import { createWorld, type DojoSetup, type Fighter, type World } from '../../src/games/dojo/world';
import { directionPad } from '../../src/shared/move-inputs';
import { PAD } from '../../src/shared/pad';

export const WALL = STAGE.halfWidth - STAGE.wallMargin;
const BUTTONS = ['lp', 'mp', 'hp', 'lk', 'mk', 'hk'] as const;

export const row = (name: string) => RULES.moves.find((candidate) => candidate.name === name)!;

/** The inputs for a row of the table. The strongest buttons are used, since the weakest may have a row of its own. */
export function notationOf({ motion, stance, buttons, presses }: MoveRow) {
  const pressed = BUTTONS.filter((button) => buttons & PAD[button]).slice(-presses);
  return `${motion.join(' ') || (stance === 'crouch' ? 2 : 5)}+${pressed.join('+')}`;
}

/** "2 3 6+hp 5*10" is a fireball and ten frames of rest: a direction as on a number pad, buttons, and a count. */
function framesOf(script: string) {
  return script
    .split(' ')
    .filter(Boolean)
    .flatMap((word) => {
      const [input, count = 1] = word.split('*');
      const [direction, ...buttons] = input!.split('+');
      const pressed = buttons.reduce((pad, button) => pad | PAD[button as keyof typeof PAD], 0);
      return Array.from({ length: Number(count) }, () => ({ direction: Number(direction), pressed }));
    });
}

interface Staging extends Partial<DojoSetup> {
  /** In pixels, between centres. */
  distance?: number;
  /** The second fighter has their back to the wall. */
  cornered?: boolean;
}

/** A round that has just begun, with `a` on the left and `b` on the right. */
export class Scene {
  readonly world: World;
  /** Every impact so far, with the frames counted from 1. */
  readonly impacts: { kind: ImpactKind; side: number; frame: number }[] = [];
  frames = 0;

  constructor({ distance = 50, cornered = false, ...setup }: Staging = {}) {
    this.world = createWorld(STAGED_RULES, { seed: 1, rounds: 1, roundSeconds: 99, superArt: 3, ...setup });
    this.until(() => this.world.phase === 'fight');
    this.frames = 0;
    this.b.x = (cornered ? WALL : distance / 2) * SUBPIXELS;
    this.a.x = this.b.x - distance * SUBPIXELS;
  }

  get a(): Fighter {
    return this.world.fighters[0];
  }

  get b(): Fighter {
    return this.world.fighters[1];
  }

  get distance() {
    return Math.abs(this.a.x - this.b.x) / SUBPIXELS;
  }

  get damage() {
    return this.world.fighters.map(({ health }) => RULES.health - health);
  }

  count(kind: ImpactKind) {
    return this.impacts.filter((impact) => impact.kind === kind).length;
  }

  /** Plays to the end of the longer script. Forward is the way that each fighter faced when the scripts began. */
  play(first: string, second = '') {
    const scripts = [framesOf(first), framesOf(second)];
    const facings = [this.a.facing, this.b.facing];
    for (let frame = 0; frame < Math.max(scripts[0]!.length, scripts[1]!.length); frame++) {
      const pad = (side: number) => {
        const { direction, pressed } = scripts[side]![frame] ?? { direction: 5, pressed: 0 };
        return directionPad(direction, facings[side]!) | pressed;
      };
      step(this.world, [pad(0), pad(1)]);
      this.frames++;
      for (const { kind, side, frame: when } of this.world.impacts) {
        if (when === this.world.frame) this.impacts.push({ kind, side, frame: this.frames });
      }
    }
    return this;
  }

  /** Holds the inputs until the condition is met, and gives the frames that it took. */
  until(done: () => boolean, first = '5', second = '5') {
    const start = this.frames;
    while (!done()) {
      if (this.frames - start > 10_000) throw new Error(`Still waiting for ${done}`);
      this.play(first, second);
    }
    return this.frames - start;
  }
}

/** The first fighter, with a full gauge, has just entered the row's inputs. An air attack comes late in a jump. */
export function attempt(move: MoveRow, staging: Staging = {}, guard = '5') {
  const scene = new Scene({ superArt: (move.superArt || 3) as 1 | 2 | 3, ...staging });
  scene.a.meter = scene.world.stockSize;
  if (move.stance === 'air') scene.play('8 5*25', `${guard}*26`);
  return scene.play(notationOf(move), `${guard}*${Math.max(1, move.motion.length)}`);
}
