import { type Bake, type Box, baker, type MakeCanvas, type Pen, type Sprite } from './pen';
import { Stage } from './stage/stage';

/** A part of the picture that has only a few looks. The key names the look. */
export interface Plate {
  key: string;
  box: Box;
  draw(pen: Pen): void;
}

/** The sum of the squares of the scales kept for reuse. Each unit takes about a megabyte. */
const AREA_KEPT = 40;
const recent = new Map<number, Artwork>();

/** Everything that is drawn ahead for one scale. Canvases of the same size share it. */
export class Artwork {
  readonly stage: Stage;
  private readonly plates = new Map<string, Sprite>();

  private constructor(private readonly bake: Bake) {
    this.stage = new Stage(bake);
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

  sprite({ key, box, draw }: Plate): Sprite {
    const sprite = this.plates.get(key) ?? this.bake(box, draw);
    this.plates.set(key, sprite);
    return sprite;
  }
}
