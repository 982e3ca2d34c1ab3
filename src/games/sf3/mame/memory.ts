import { bySide, type Pair } from '../../../shared/game';

// Where the game keeps its state: the same in both revisions, as far as is known. The self-check proves it.

type Kind = 'u8' | 's16' | 'u32';
type Table = Readonly<Record<string, readonly [kind: Kind, ...addresses: number[]]>>;
type Values<Fields extends Table> = Record<keyof Fields, number>;

const RECORDS = [0x02068c6c, 0x02069104] as const;
const inRecords = (offset: number): Pair<number> => bySide((side) => RECORDS[side] + offset);

export const GAME_FIELDS = {
  fighting: ['u8', 0x02011389],
  screen: ['u8', 0x0201546b],
  timer: ['u8', 0x02011377],
  camera: ['s16', 0x02026cb0],
} as const satisfies Table;

export const PLAYER_FIELDS = {
  selection: ['u8', 0x0201553d, 0x02015545],
  character: ['u8', 0x02011387, 0x02011388],
  colour: ['u8', 0x02015683, 0x02015684],
  superArtCursor: ['u8', 0x020154d3, 0x020154d5],
  superArt: ['u8', 0x0201138b, 0x0201138c],
  wins: ['u8', 0x02011383, 0x02011385],
  gauge: ['u8', 0x020695b5, 0x020695e1],
  gaugeLength: ['u8', 0x020695b3, 0x020695df],
  stocks: ['u8', 0x020695bf, 0x020695eb],
  mostStocks: ['u8', 0x020695bd, 0x020695e9],
  stun: ['u8', 0x020695fd, 0x02069611],
  dizzy: ['u8', 0x020695f9, 0x0206960d],
  /** The character on the stage. We write `character` ourselves, so it is no evidence of this. */
  fighter: ['s16', ...inRecords(0x3c0)],
  health: ['s16', ...inRecords(0x9e)],
  x: ['s16', ...inRecords(0x64)],
  height: ['s16', ...inRecords(0x68)],
  state: ['s16', ...inRecords(0x26)],
  freeze: ['u8', ...inRecords(0x45)],
  posture: ['u8', ...inRecords(0x20e)],
  blocking: ['u8', ...inRecords(0x3d3)],
} as const satisfies Table;

/** A linked list, in which an object is a projectile while it has a `box`. */
const OBJECT_LIST = { head: 0x02068a9c, base: 0x02028990, stride: 0x800, slots: 128, next: 0x1c, limit: 30 } as const;
const OBJECT_FIELDS = { owner: ['u8', 0x02], x: ['s16', 0x64], box: ['u32', 0x2a0] } as const satisfies Table;

export const SELECTION = { absent: 0, character: 2, superArt: 4, done: 5 } as const;
export const STATE = { free: 0, hit: 1, throwing: 2, thrown: 3, attacking: 4 } as const;
export const OPPONENT_SCREENS: readonly number[] = [3, 9];
export const LYING_DOWN = 0x26;
const KNOCKED_OUT = 0xff;
const LONGEST_DIZZINESS = 249;

export type Player = Values<typeof PLAYER_FIELDS>;

export interface Memory extends Values<typeof GAME_FIELDS> {
  players: Pair<Player>;
  projectiles: Values<typeof OBJECT_FIELDS>[];
}

const KINDS = {
  u8: { size: 1, read: (bytes: Buffer, at: number) => bytes.readUInt8(at) },
  s16: { size: 2, read: (bytes: Buffer, at: number) => bytes.readInt16BE(at) },
  u32: { size: 4, read: (bytes: Buffer, at: number) => bytes.readUInt32BE(at) },
} as const;

function spans(fields: Table, column = 0): string {
  return Object.values(fields)
    .map(([kind, ...addresses]) => `${addresses[column]} ${KINDS[kind].size}`)
    .join(' ');
}

/** Tells the bridge what to send after each step, in the order in which `decodeMemory` reads it. */
export const WATCH_COMMANDS = [
  `watch ${spans(GAME_FIELDS)} ${spans(PLAYER_FIELDS, 0)} ${spans(PLAYER_FIELDS, 1)}`,
  `list ${Object.values(OBJECT_LIST).join(' ')} ${spans(OBJECT_FIELDS)}`,
];

export function decodeMemory(bytes: Buffer): Memory {
  let at = 0;
  const take = <Fields extends Table>(fields: Fields): Values<Fields> => {
    const values: Record<string, number> = {};
    for (const name in fields) {
      const { read, size } = KINDS[(fields[name] as Table[string])[0]];
      values[name] = read(bytes, at);
      at += size;
    }
    return values as Values<Fields>;
  };
  const memory: Memory = { ...take(GAME_FIELDS), players: bySide(() => take(PLAYER_FIELDS)), projectiles: [] };
  while (at < bytes.length) {
    const object = take(OBJECT_FIELDS);
    if (object.box !== 0) memory.projectiles.push(object);
  }
  return memory;
}

/** -1 after a knockout. A fighter with 0 still stands. */
export function lifeOf({ health }: Player): number {
  return health < 0 || health === KNOCKED_OUT ? -1 : health;
}

export function isBlocking({ blocking }: Player): boolean {
  return blocking >= 1 && blocking <= 4;
}

export function isDizzy({ dizzy }: Player): boolean {
  return dizzy > 0 && dizzy <= LONGEST_DIZZINESS;
}

export function meterOf({ stocks, gaugeLength, gauge }: Player): number {
  return stocks * gaugeLength + gauge;
}
