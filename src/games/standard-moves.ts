import type { MatchOptions } from '../shared/match';
import { hold, type Input, motion } from '../shared/move-inputs';
import type { Character, Move, MoveSet, Role } from '../shared/moves';
import { frameDataOf } from './dojo/frame-data';

const NAMED_MOVES: MoveSet = [
  { name: 'Move Closer', kind: 'approach' },
  { name: 'Move Away', kind: 'retreat' },
  { name: 'Jump Closer', kind: 'approach', jumps: true },
  { name: 'Jump Away', kind: 'retreat', jumps: true },
  { name: 'Block', kind: 'block' },
  { name: 'Low Block', kind: 'block' },
  { name: 'Low Punch', kind: 'strike', aliases: ['Light Punch'] },
  { name: 'Medium Punch', kind: 'strike' },
  { name: 'High Punch', kind: 'strike', aliases: ['Heavy Punch'] },
  { name: 'Low Kick', kind: 'strike', aliases: ['Light Kick'] },
  { name: 'Medium Kick', kind: 'strike' },
  { name: 'High Kick', kind: 'strike', aliases: ['Heavy Kick'] },
  { name: 'Sweep', kind: 'strike' },
  { name: 'Throw', kind: 'strike', aliases: ['Low Punch+Low Kick'] },
  { name: 'Jump Kick', kind: 'strike', jumps: true },
  { name: 'Fireball', kind: 'projectile', aliases: ['Hadouken', 'Hadoken'], card: { motion: '↓↘→ punch' } },
  { name: 'Megapunch', kind: 'strike', aliases: ['Shoryuken'], card: { motion: '→↓↘ punch', name: 'Uppercut' } },
  {
    name: 'Hurricane',
    kind: 'strike',
    aliases: ['Tatsumaki', 'Tatsumaki Senpukyaku', 'Hurricane Kick'],
    card: { motion: '↓↙← kick' },
  },
  { name: 'Megafireball', kind: 'projectile', power: true, aliases: ['EX Hadouken'] },
  { name: 'Super Uppercut', kind: 'strike', power: true, aliases: ['Super attack 2', 'EX Shoryuken'] },
  {
    name: 'Super Art',
    kind: 'strike',
    power: true,
    aliases: ['Super attack 3', 'Super attack 4'],
    card: { motion: 'with a full stock', name: 'Super art' },
  },
];

export const STANDARD_ROLES = {
  fireball: 'Fireball',
  uppercut: 'Megapunch',
  hurricane: 'Hurricane',
  exFireball: 'Megafireball',
  exUppercut: 'Super Uppercut',
  super: 'Super Art',
} as const satisfies Character['roles'];

/** The move that has the same role in another character, or else the same move. Bots think in the standard names. */
export function renamed(move: Move, from: Character['roles'], to: Character['roles']): Move {
  const role = from === to ? undefined : (Object.keys(from) as Role[]).find((each) => from[each] === move);
  return (role && to[role]) ?? move;
}

const QUARTER_CIRCLE = [2, 3, 6] as const;
const DRAGON = [6, 2, 3] as const;

export function inputsOf(move: Move, superArt: MatchOptions['superArt']): readonly Input[] {
  if (move !== 'Super Art') return INPUTS[move] ?? [];
  return motion([...QUARTER_CIRCLE, ...QUARTER_CIRCLE], superArt === 1 ? 'hp' : 'hk');
}

const INPUTS: Readonly<Record<Move, readonly Input[]>> = {
  'Move Closer': [hold(6, 20)],
  'Move Away': [hold(4, 20)],
  'Jump Closer': [hold(9, 5)],
  'Jump Away': [hold(7, 5)],
  Block: [hold(4, 30)],
  'Low Block': [hold(1, 30)],
  'Low Punch': motion([5], 'lp'),
  'Medium Punch': motion([5], 'mp'),
  'High Punch': motion([5], 'hp'),
  'Low Kick': motion([5], 'lk'),
  'Medium Kick': motion([5], 'mk'),
  'High Kick': motion([5], 'hk'),
  Sweep: motion([2], 'hk'),
  Throw: motion([5], 'lp', 'lk'),
  'Jump Kick': [hold(9, 5), hold(5, 19), ...motion([5], 'hk')],
  Fireball: motion(QUARTER_CIRCLE, 'mp'),
  Megapunch: motion(DRAGON, 'hp'),
  Hurricane: motion([2, 1, 4], 'hk'),
  Megafireball: motion(QUARTER_CIRCLE, 'mp', 'hp'),
  'Super Uppercut': motion(DRAGON, 'mp', 'hp'),
};

/** Ken's moves, which the dojo's fighters share. The dojo's frame data is close enough to his. */
export const STANDARD_MOVES: MoveSet = NAMED_MOVES.map((facts) => {
  const frameData = frameDataOf(facts.name, inputsOf(facts.name, 1));
  return frameData ? { ...facts, frameData } : facts;
});
