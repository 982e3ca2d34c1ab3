export const MOVES = [
  'Move Closer',
  'Move Away',
  'Jump Closer',
  'Jump Away',
  'Block',
  'Low Block',
  'Low Punch',
  'Medium Punch',
  'High Punch',
  'Low Kick',
  'Medium Kick',
  'High Kick',
  'Sweep',
  'Throw',
  'Jump Kick',
  'Fireball',
  'Megapunch',
  'Hurricane',
  'Megafireball',
  'Super Uppercut',
  'Super Art',
] as const;
export type Move = (typeof MOVES)[number];

export const MAX_PLAN_MOVES = 6;

export type MoveKind = 'approach' | 'retreat' | 'block' | 'strike' | 'projectile';

export interface MoveFacts {
  kind: MoveKind;
  /** Spends meter. */
  power?: true;
  aliases?: readonly string[];
}

export const MOVE_FACTS: Readonly<Record<Move, MoveFacts>> = {
  'Move Closer': { kind: 'approach' },
  'Move Away': { kind: 'retreat' },
  'Jump Closer': { kind: 'approach' },
  'Jump Away': { kind: 'retreat' },
  Block: { kind: 'block' },
  'Low Block': { kind: 'block' },
  'Low Punch': { kind: 'strike', aliases: ['Light Punch'] },
  'Medium Punch': { kind: 'strike' },
  'High Punch': { kind: 'strike', aliases: ['Heavy Punch'] },
  'Low Kick': { kind: 'strike', aliases: ['Light Kick'] },
  'Medium Kick': { kind: 'strike' },
  'High Kick': { kind: 'strike', aliases: ['Heavy Kick'] },
  Sweep: { kind: 'strike' },
  Throw: { kind: 'strike', aliases: ['Low Punch+Low Kick'] },
  'Jump Kick': { kind: 'strike' },
  Fireball: { kind: 'projectile', aliases: ['Hadouken', 'Hadoken'] },
  Megapunch: { kind: 'strike', aliases: ['Shoryuken'] },
  Hurricane: { kind: 'strike', aliases: ['Tatsumaki', 'Tatsumaki Senpukyaku', 'Hurricane Kick'] },
  Megafireball: { kind: 'projectile', power: true, aliases: ['EX Hadouken'] },
  'Super Uppercut': { kind: 'strike', power: true, aliases: ['Super attack 2', 'EX Shoryuken'] },
  'Super Art': { kind: 'strike', power: true, aliases: ['Super attack 3', 'Super attack 4'] },
};

export function isPowerMove(move: Move): boolean {
  return MOVE_FACTS[move].power === true;
}

export function isAttack(move: Move): boolean {
  const { kind } = MOVE_FACTS[move];
  return kind === 'strike' || kind === 'projectile';
}
