import { bySide, type Pair, SCREEN, SIDES, type Side } from '../../../shared/game';

export interface Sighting {
  x: number;
  airborne: boolean;
}

/** Every second pixel of every second row is plenty for a figure of some 3,000 pixels. */
const STRIDE = 2;
const COLUMNS = SCREEN.width / STRIDE;
/** The rows between the health bars and the super gauges, whose portraits wear the fighters' colours. */
const FIELD = { top: 48, bottom: 200 } as const;
/** Where the fighters stand as a round starts. */
const START = { x: [102, 282], halfWidth: 44, top: 96 } as const;

/** The game's palette has five bits a channel. */
const PALETTE_SIZE = 1 << 15;
const MAX_OUTFIT_COLOURS = 4;
/** Sizes are counted in samples. */
const MIN_COLOUR_SIZE = 30;
const MIN_OUTFIT_SIZE = 100;
/** Beside an outfit's main colour, one this rare is more likely a bit of scenery. */
const MIN_SHARE_OF_MAIN_COLOUR = 0.2;
const MAX_SHARE_ELSEWHERE = 0.05;

/** Wide enough for a fighter who lies down. */
const BODY_COLUMNS = 112 / STRIDE;
/** With less of the outfit in view the fighter is hidden; with more, something else has its colour. */
const VISIBLE_SHARE = { min: 0.3, max: 2.2 } as const;
const MIN_SHARE_IN_BODY = 0.7;
/** The hem is where this share of the outfit lies above, so that a stray pixel cannot move it. */
const HEM_SHARE = 0.95;
const AIRBORNE_PIXELS = 24;

interface Outfit {
  colours: number[];
  size: number;
  hemRow: number;
}

/** Finds the fighters by the colours of their outfits, since the engine gives no positions. */
export class Tracker {
  private outfits: Pair<Outfit | null> = [null, null];
  /** For each colour, its wearer's side plus one. */
  private readonly wearers = new Uint8Array(PALETTE_SIZE);
  private readonly columns = bySide(() => new Uint16Array(COLUMNS));
  private readonly rows = bySide(() => new Uint16Array(SCREEN.height));

  /** Needs a picture of the starting positions. Says whether it told both apart; if not, what it knew is kept. */
  learn(rgb: Uint8Array): boolean {
    const found = outfitColours(rgb);
    const colours = bySide((side) => found[side] ?? this.outfits[side]?.colours ?? []);
    this.wearers.fill(0);
    for (const side of SIDES) for (const colour of colours[side]) this.wearers[colour] = side + 1;
    this.count(rgb);
    this.outfits = bySide((side) =>
      found[side]
        ? { colours: colours[side], size: sum(this.rows[side]), hemRow: quantile(this.rows[side], HEM_SHARE) }
        : this.outfits[side],
    );
    return found.every(Boolean);
  }

  /** Null for a fighter that cannot be made out. */
  locate(rgb: Uint8Array): Pair<Sighting | null> {
    this.count(rgb);
    return bySide((side) => this.sight(side));
  }

  /** The outfit's main colour in a word. */
  colourName(side: Side): string | null {
    const colour = this.outfits[side]?.colours[0];
    return colour === undefined ? null : nameOf(colour);
  }

  private count(rgb: Uint8Array): void {
    const { wearers, columns, rows } = this;
    for (const counts of [...columns, ...rows]) counts.fill(0);
    for (let y = FIELD.top; y < FIELD.bottom; y += STRIDE) {
      for (let column = 0; column < COLUMNS; column++) {
        const wearer = wearers[colourAt(rgb, column * STRIDE, y)];
        if (!wearer) continue;
        increment(wearer === 1 ? columns[0] : columns[1], column);
        increment(wearer === 1 ? rows[0] : rows[1], y);
      }
    }
  }

  private sight(side: Side): Sighting | null {
    const outfit = this.outfits[side];
    if (!outfit) return null;
    const start = densestStart(this.columns[side]);
    const body = this.columns[side].subarray(start, start + BODY_COLUMNS);
    const size = sum(body);
    const plausible = size >= outfit.size * VISIBLE_SHARE.min && size <= outfit.size * VISIBLE_SHARE.max;
    if (!plausible || size < sum(this.columns[side]) * MIN_SHARE_IN_BODY) return null;
    return {
      x: (start + quantile(body, 0.5)) * STRIDE,
      airborne: quantile(this.rows[side], HEM_SHARE) < outfit.hemRow - AIRBORNE_PIXELS,
    };
  }
}

/** An outfit is the commonest colours of one starting place that occur nowhere else. Skin and hair are in both. */
function outfitColours(rgb: Uint8Array): Pair<number[] | null> {
  const everywhere = new Uint16Array(PALETTE_SIZE);
  const atStart = bySide(() => new Map<number, number>());
  for (let y = FIELD.top; y < FIELD.bottom; y += STRIDE) {
    for (let x = 0; x < SCREEN.width; x += STRIDE) {
      const colour = colourAt(rgb, x, y);
      const side = x < SCREEN.width / 2 ? 0 : 1;
      increment(everywhere, colour);
      if (y < START.top || Math.abs(x - START.x[side]) > START.halfWidth) continue;
      atStart[side].set(colour, (atStart[side].get(colour) ?? 0) + 1);
    }
  }
  return bySide((side) => {
    const own = [...atStart[side]]
      .filter(
        ([colour, size]) => size >= MIN_COLOUR_SIZE && (everywhere[colour] ?? 0) <= size * (1 + MAX_SHARE_ELSEWHERE),
      )
      .sort((a, b) => b[1] - a[1]);
    const mainSize = own[0]?.[1] ?? 0;
    const outfit = own.filter(([, size]) => size >= mainSize * MIN_SHARE_OF_MAIN_COLOUR).slice(0, MAX_OUTFIT_COLOURS);
    return outfit.reduce((total, [, size]) => total + size, 0) >= MIN_OUTFIT_SIZE
      ? outfit.map(([colour]) => colour)
      : null;
  });
}

function colourAt(rgb: Uint8Array, x: number, y: number): number {
  const offset = (y * SCREEN.width + x) * 3;
  return (((rgb[offset] ?? 0) >> 3) << 10) | (((rgb[offset + 1] ?? 0) >> 3) << 5) | ((rgb[offset + 2] ?? 0) >> 3);
}

function increment(counts: Uint16Array, index: number): void {
  counts[index] = (counts[index] ?? 0) + 1;
}

function sum(counts: Uint16Array): number {
  let total = 0;
  for (const count of counts) total += count;
  return total;
}

function quantile(counts: Uint16Array, share: number): number {
  let left = sum(counts) * share;
  return counts.findIndex((count) => {
    left -= count;
    return left <= 0;
  });
}

function densestStart(columns: Uint16Array): number {
  let size = sum(columns.subarray(0, BODY_COLUMNS));
  let best = { start: 0, size };
  for (let start = 1; start + BODY_COLUMNS <= COLUMNS; start++) {
    size += (columns[start + BODY_COLUMNS - 1] ?? 0) - (columns[start - 1] ?? 0);
    if (size > best.size) best = { start, size };
  }
  return best.start;
}

/** Each name with the hue, in degrees, at which it ends. */
const HUES = Object.entries({ red: 15, orange: 45, yellow: 70, green: 165, blue: 255, purple: 295, pink: 335 });

function nameOf(colour: number): string {
  const [red, green, blue] = [colour >> 10, (colour >> 5) & 31, colour & 31];
  const brightest = Math.max(red, green, blue);
  if (brightest - Math.min(red, green, blue) < 6) return brightest > 22 ? 'white' : brightest < 10 ? 'black' : 'grey';
  const hue = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  return HUES.find(([, end]) => hue < end)?.[0] ?? 'red';
}
