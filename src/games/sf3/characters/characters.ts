import type { Input } from '../../../shared/move-inputs';
import type { Character, Move, MoveFacts, Role } from '../../../shared/moves';
import { inputsOf, STANDARD_MOVES, STANDARD_ROLES } from '../../standard-moves';
import { commandInputs, describeCommand, held } from './commands';
import { type CharacterRow, ROSTER, type SpecialRow } from './roster';

export type SuperArt = 1 | 2 | 3;

/** How to perform a move. */
export interface Technique {
  /** In the notation of `commands.ts`. Null for the moves that everyone has. */
  command: string | null;
  inputs: readonly Input[];
  cost: 'nothing' | 'ex' | 'stock' | 'full';
  /** Ken's frames from the last input until he is free, which serve as the guess for everyone. */
  framesAfter: number;
}

export interface Sf3Character extends Character {
  /** The game's own number for the character. */
  number: number;
  /** The moves that can be performed with that Super Art, in the order of `moves`. */
  techniques(superArt: SuperArt): ReadonlyMap<Move, Technique>;
}

/** Walking and blocking end with their inputs. */
export const FRAMES_AFTER_INPUTS: Readonly<Record<Move, number>> = {
  'Jump Closer': 38,
  'Jump Away': 39,
  'Low Punch': 11,
  'Medium Punch': 19,
  'High Punch': 27,
  'Low Kick': 15,
  'Medium Kick': 31,
  'High Kick': 36,
  Sweep: 37,
  Throw: 24,
  'Jump Kick': 16,
  Fireball: 49,
  Megapunch: 56,
  Hurricane: 44,
  'Super Art': 124,
};
/** For this long the game remembers forward, and would take a fireball's motion for an uppercut's. */
export const FORWARD_MEMORY_FRAMES = 12;

const SUPER_ART = STANDARD_ROLES.super;
const EX_SUPER_ART = `EX ${SUPER_ART}`;
const BASIC_MOVES = STANDARD_MOVES.filter(({ name }) => !Object.values<Move>(STANDARD_ROLES).includes(name));
const EX_ROLES: Partial<Record<Role, Role>> = { fireball: 'exFireball', uppercut: 'exUppercut' };

interface Special {
  facts: MoveFacts;
  technique: Technique;
  role: Role | undefined;
}

function technique(command: string, cost: Technique['cost'], like: Move): Technique {
  return { command, inputs: commandInputs(command), cost, framesAfter: FRAMES_AFTER_INPUTS[like] ?? 0 };
}

function withTwoButtons(command: string): string {
  return command.replace(/[PK]/g, '$&$&');
}

/** The move, and its EX form if it has one. */
function specialsOf([name, command, ...traits]: SpecialRow): Special[] {
  const role = (['fireball', 'uppercut', 'hurricane'] as const).find((role) => traits.includes(role));
  const kind = traits.includes('projectile') ? 'projectile' : 'strike';
  const like = STANDARD_ROLES[role ?? 'hurricane'];
  if (traits.includes('full'))
    return [{ facts: { name, kind, power: true }, technique: technique(command, 'full', SUPER_ART), role }];
  // Some heavy projectiles go upwards, so the medium one is thrown.
  const plain = technique(kind === 'projectile' ? command.replace('P', 'MP') : command, 'nothing', like);
  const grabs = traits.includes('grabs') || undefined;
  const specials: Special[] = [
    {
      facts: { name, kind, grabs, card: { motion: describeCommand(command) } },
      technique: { ...plain, command },
      role,
    },
  ];
  if (!traits.includes('ex')) return specials;
  const facts = { name: `EX ${name}`, kind, power: true } as const;
  return [
    ...specials,
    { facts, technique: technique(withTwoButtons(command), 'ex', like), role: role && EX_ROLES[role] },
  ];
}

/** Ken's moves go by the names that prompts have always used, and their real names are aliases. */
function underKensName(special: Special): Special {
  const { name } = special.facts;
  const known = STANDARD_MOVES.find(({ aliases }) => aliases?.includes(name));
  return { ...special, facts: known ?? { ...special.facts, name: 'EX Hurricane', aliases: [name] } };
}

/** Prompts written for Ken name his moves, which then mean the ones with the same roles, as they do for bots. */
function alsoByKensName(special: Special): Special {
  const { facts, role } = special;
  return role ? { ...special, facts: { ...facts, aliases: [STANDARD_ROLES[role]] } } : special;
}

function characterFrom({ name, number, specials: rows, superArts }: CharacterRow): Sf3Character {
  const specials = rows
    .flatMap(specialsOf)
    .map(name === 'Ken' ? underKensName : alsoByKensName)
    .sort((a, b) => Number(a.facts.power ?? false) - Number(b.facts.power ?? false));
  const artNames = superArts.map(([artName]) => artName);
  const standardArt = STANDARD_MOVES.find((move) => move.name === SUPER_ART);
  const arts: MoveFacts[] = [
    { ...standardArt, name: SUPER_ART, kind: 'strike', aliases: [...(standardArt?.aliases ?? []), ...artNames] },
  ];
  if (superArts.some(([, , trait]) => trait)) arts.push({ name: EX_SUPER_ART, kind: 'strike', power: true });

  return {
    id: name.toLowerCase(),
    name,
    number,
    moves: [...BASIC_MOVES, ...specials.map(({ facts }) => facts), ...arts],
    roles: Object.fromEntries([
      ...specials.flatMap(({ role, facts }) => (role ? [[role, facts.name]] : [])),
      ['super', SUPER_ART],
    ]),
    superArts: artNames,
    superArtMotions: superArts.map(([, command]) => describeCommand(command)),
    techniques(superArt) {
      const found = new Map<Move, Technique>();
      for (const { name } of BASIC_MOVES) {
        const inputs = held(inputsOf(name, superArt));
        found.set(name, { command: null, inputs, cost: 'nothing', framesAfter: FRAMES_AFTER_INPUTS[name] ?? 0 });
      }
      for (const special of specials) found.set(special.facts.name, special.technique);
      const [, command, trait] = superArts[(superArt - 1) as 0 | 1 | 2];
      found.set(SUPER_ART, technique(command, 'stock', SUPER_ART));
      if (trait)
        found.set(EX_SUPER_ART, technique(withTwoButtons(command), trait === 'ex' ? 'stock' : 'full', SUPER_ART));
      return found;
    },
  };
}

const ALL = ROSTER.map(characterFrom);
export const KEN = ALL.find(({ id }) => id === 'ken') as Sf3Character;

/** The default first, and then by name. */
export const CHARACTERS: readonly [Sf3Character, ...Sf3Character[]] = [KEN, ...ALL.filter((other) => other !== KEN)];
