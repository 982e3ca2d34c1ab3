import { RULES, STAGED_RULES } from '../../src/games/dojo/rules';
import {
  type Action,
  ATTACK_ACTIONS,
  BODY_ACTIONS,
  type DojoFighter,
  type DojoState,
} from '../../src/games/dojo/state';
import { createWorld, lengthOf, pictureOf } from '../../src/games/dojo/world';

export const ACTIONS: readonly Action[] = [...ATTACK_ACTIONS, ...BODY_ACTIONS];

export const OPENING: DojoState = pictureOf(
  createWorld(STAGED_RULES, { seed: 0, rounds: 3, roundSeconds: 99, superArt: 1 }),
);

const BODY_ACTION_FRAMES = 30;
const TELLING_SHARES: Partial<Record<Action, number>> = {
  'hit-high': 0.25,
  'hit-low': 0.25,
  win: 1,
  lose: 1,
  ko: 1,
  knockdown: 1,
  throwing: 0.42,
  thrown: 0.65,
  'uppercut-rush': 0.055,
  'kick-rush': 0.05,
};

function begun(action: Action): DojoFighter {
  const { throwHold, throwRelease } = RULES.frames;
  const row = RULES.moves.findLast((each) => each.action === action);
  const body =
    action === 'throwing' ? { startup: throwHold, recovery: throwRelease } : { recovery: BODY_ACTION_FRAMES };
  const { startup = 0, active = 0, recovery, strikes = 0 }: Partial<DojoFighter> & typeof body = row ?? body;
  return { ...OPENING.fighters[0], x: 0, action, startup, active, recovery, strikes };
}

/** A fighter partway through an action. With no share given, at the moment that tells it from the others. */
export function moment(action: Action, share = TELLING_SHARES[action]): DojoFighter {
  const fighter = begun(action);
  const length = lengthOf(fighter);
  const strikeFrame = fighter.startup + (/uppercut/.test(action) ? fighter.active / 2 : 1);
  const usual = fighter.active > 0 ? strikeFrame : length * 0.3;
  const actionFrame = Math.floor(share === undefined ? usual : share * (length - 1));
  const vy = action === 'jump' ? RULES.speeds.jumpUp * (1 - (2 * actionFrame) / length) : 0;
  return { ...fighter, actionFrame, vy };
}
