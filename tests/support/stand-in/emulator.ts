// The dojo, behaving as the DIAMBRA engine does. It shares no constant with our client, so that it can disagree.
import { step } from '../../../src/games/dojo/engine';
import { STAGED_RULES } from '../../../src/games/dojo/rules';
import { createWorld, type World } from '../../../src/games/dojo/world';
import { PAD } from '../../../src/shared/pad';
import { drawPicture } from './picture';

const { up, down, left, right, lp, mp, hp, lk, mk, hk } = PAD;
const MOVES = [0, left, left | up, up, up | right, right, right | down, down, down | left];
const ATTACKS = [0, lp, mp, hp, lk, mk, hk, lp | lk, mp | mk, hp | hk];
const MOVE_NAMES = ['NoMove', 'Left', 'UpLeft', 'Up', 'UpRight', 'Right', 'DownRight', 'Down', 'DownLeft'];
const [COMMON, P1, P2] = [1, 2, 3];
const [BINARY, DISCRETE, BOX] = [0, 1, 3];
const KEN = 18;

const range = (type: number, min: number, max: number) => ({ type, min, max });
const PLAYER_RANGES = {
  200: range(BINARY, 0, 1),
  201: range(BOX, 0, 2),
  202: range(DISCRETE, 0, 19),
  203: range(BOX, -1, 160),
  204: range(BOX, 0, 128),
  205: range(BOX, 0, 3),
  206: range(BOX, 1, 3),
  207: range(DISCRETE, 0, 2),
  208: range(BOX, 0, 72),
  209: range(BINARY, 0, 1),
};

const DESCRIPTION = {
  availableActions: {
    nMoves: MOVES.length,
    nAttacks: ATTACKS.length,
    nAttacksNoComb: 7,
    moves: MOVE_NAMES.map((key) => ({ key, label: key })),
    attacks: ATTACKS.map((_, index) => ({ key: `But${index}`, label: `Attack ${index}` })),
  },
  frameShape: { h: 224, w: 384, c: 3 },
  cumulativeRewardBounds: { min: -483, max: 483 },
  charactersInfo: {
    charList: Array.from({ length: 20 }, (_, index) => (index === KEN ? 'Ken' : `Absent ${index}`)),
    charsPerRound: 1,
    charsToSelect: 1,
  },
  difficultyBounds: { min: 1, max: 8 },
  ramStatesCategories: {
    [COMMON]: { ramStates: { 100: range(BOX, 1, 10), 101: range(BOX, 0, 99) } },
    [P1]: { ramStates: PLAYER_RANGES },
    [P2]: { ramStates: PLAYER_RANGES },
  },
};

function demand(condition: unknown, complaint: string): asserts condition {
  if (!condition) throw new Error(complaint);
}

const within = (value: number, min: number, max: number) => value >= min && value <= max;

export class Emulator {
  /** 0 until it is booted. */
  stepRatio = 0;
  world: World | null = null;
  private roles = [P1, P2];

  init({ gameId, stepRatio, nPlayers, actionSpaces = [] }) {
    demand(gameId === 'sfiii3n', `Unknown game: ${gameId}`);
    demand(within(stepRatio, 1, 6), `step_ratio is out of range: ${stepRatio}`);
    demand(nPlayers === 2 && actionSpaces.length === 2, 'The stand-in needs two players.');
    this.stepRatio = stepRatio;
    return DESCRIPTION;
  }

  reset({ randomSeed = 0, playerSettings = [] }) {
    demand(this.stepRatio > 0, 'Reset came before EnvInit.');
    this.roles = playerSettings.map(({ role }) => role);
    demand(this.roles.toSorted().join() === `${P1},${P2}`, 'The roles must be P1 and P2.');
    for (const { characters, outfits, superArt } of playerSettings) {
      demand(characters?.[0] === 'Ken', 'The stand-in has only Ken.');
      demand(within(outfits, 1, 7) && within(superArt, 1, 3), 'outfits or super_art is out of range.');
    }
    const { superArt } = playerSettings[0];
    this.world = createWorld(STAGED_RULES, { seed: randomSeed, rounds: 'endless', roundSeconds: 99, superArt });
    return this.skipToFight(this.world, 0, false);
  }

  step({ actions = [] }) {
    const { world } = this;
    demand(world, 'Step came outside an episode.');
    demand(actions.length === 2, 'Step takes two actions.');
    const [first, second] = [P1, P2].map((role) => {
      const { move = 0, attack = 0 } = actions[this.roles.indexOf(role)];
      demand(move in MOVES && attack in ATTACKS, `No such action: ${move}, ${attack}`);
      return MOVES[move]! | ATTACKS[attack]!;
    });
    const lead = () => (world.fighters[0].health - world.fighters[1].health) * (this.roles[0] === P1 ? 1 : -1);
    const before = lead();
    for (let frame = 0; frame < this.stepRatio && world.phase === 'fight'; frame++) step(world, [first!, second!]);
    return this.skipToFight(world, lead() - before, world.phase !== 'fight');
  }

  close() {
    this.stepRatio = 0;
    this.world = null;
    return {};
  }

  /** Like the engine, it never shows a knockout or an introduction. */
  private skipToFight(world: World, reward: number, roundDone: boolean) {
    while (world.phase !== 'fight') step(world, [0, 0]);
    const gameDone = world.fighters.some(({ wins }) => wins === 2);
    if (gameDone) this.world = null;
    const [first, second] = world.fighters.map((fighter) => ({
      ramStates: {
        200: (fighter.side === 0) === (world.order === 1) ? 0 : 1,
        201: fighter.wins,
        202: KEN,
        203: fighter.health,
        204: fighter.meter % world.stockSize,
        205: Math.floor(fighter.meter / world.stockSize),
        206: world.maxStocks,
        207: world.setup.superArt - 1,
        208: fighter.stun,
        209: Number(fighter.action === 'dizzy'),
      },
    }));
    const common = { ramStates: { 100: 1, 101: Math.ceil(world.timerFrames / 60) } };
    return {
      observation: { frame: drawPicture(world), ramStatesCategories: { [COMMON]: common, [P1]: first, [P2]: second } },
      reward,
      info: { gameStates: { 0: roundDone, 1: false, 2: gameDone, 3: gameDone, 4: gameDone } },
    };
  }
}
