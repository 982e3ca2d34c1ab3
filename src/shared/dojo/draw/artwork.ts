import type { Side } from '../../game';
import type { Expression } from './figure/pose';
import { drawPortrait, drawScrim, portraitBox, SCRIM } from './hud/gauges';
import { type Bake, baker, type MakeCanvas, type Sprite } from './pen';
import { Stage } from './stage/stage';

/** The sum of the squares of the scales kept for reuse. Each unit takes about a megabyte. */
const AREA_KEPT = 40;
const recent = new Map<number, Artwork>();

/** Everything that is drawn ahead for one scale. Canvases of the same size share it. */
export class Artwork {
  readonly stage: Stage;
  readonly scrim: Sprite;
  private readonly portraits = new Map<string, Sprite>();

  private constructor(private readonly bake: Bake) {
    this.stage = new Stage(bake);
    this.scrim = bake(SCRIM, drawScrim);
  }

  static at(makeCanvas: MakeCanvas, scale: number): Artwork {
    const artwork = recent.get(scale) ?? new Artwork(baker(makeCanvas, scale));
    recent.delete(scale);
    recent.set(scale, artwork);
    let area = 0;
    for (const kept of [...recent.keys()].reverse()) {
      area += kept ** 2;
      if (area > AREA_KEPT) recent.delete(kept);
    }
    return artwork;
  }

  portrait(side: Side, face: Expression): Sprite {
    const key = side + face;
    const sprite = this.portraits.get(key) ?? this.bake(portraitBox(side), (pen) => drawPortrait(pen, side, face));
    this.portraits.set(key, sprite);
    return sprite;
  }
}
