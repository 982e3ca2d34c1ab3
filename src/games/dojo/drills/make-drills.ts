import { offeredIn, situationOf } from '../../../main/agents/situation';
import type { PlayableDrill } from '../../../main/match/game';
import { MatchStats } from '../../../main/match/match-stats';
import type { Player, Seat } from '../../../main/match/player';
import { SKILL_WORDS, SKILLS, type Skill } from '../../../shared/drills';
import { FULL_HEALTH } from '../../../shared/game';
import { DEFAULT_MATCH_OPTIONS } from '../../../shared/match';
import type { Move } from '../../../shared/moves';
import { type Random, randomSeed, seededRandom } from '../../../shared/random';
import type { DojoGame } from '../dojo-game';
import type { DojoSetup } from '../world';
import { between, SET_UPS } from './set-ups';
import { type Outcome, oneMove, type Recipe, Staging } from './staging';

/** The game waits for the answer, so a drill measures judgement and not speed. */
const OPTIONS = { ...DEFAULT_MATCH_OPTIONS, game: 'dojo', clock: 'paused', seed: 0 } as const;
/** A drill that more of the moves would pass tests little. */
const MOST_RIGHT_SHARE = 0.5;
const MOST_TRIES = 500;

type Start = (setup: DojoSetup) => DojoGame;

function recipeFor(skill: Skill, random: Random): Recipe {
  const setUp = SET_UPS[skill](random);
  const health = (): number => between(random, 110, FULL_HEALTH);
  return {
    ...setUp,
    facing: random() < 0.5 ? 1 : -1,
    health: [health(), setUp.opponent?.health ?? health()],
    seconds: between(random, 30, OPTIONS.roundSeconds - 5),
  };
}

/** Plays every move out. Null when the situation would be an unfair question, or an idle one. */
function prove(start: Start, skill: Skill, recipe: Recipe): PlayableDrill | null {
  const game = start(OPTIONS);
  const stats = new MatchStats();
  if (!new Staging(game, recipe, undefined, stats).valid) return null;
  const situation = situationOf(game, 0, OPTIONS, stats);
  const offered = offeredIn(situation);
  const advised = situation.moveFacts.filter(
    (facts) => offered.includes(facts.move) && recipe.advised(facts, situation),
  );
  if (advised.length === 0) return null;

  const playOut = (sitDown?: (seat: Seat) => Player): Outcome => new Staging(start(OPTIONS), recipe, sitDown).playOut();
  const outcomes = new Map<Move, Outcome>();
  for (const move of offered) {
    outcomes.set(
      move,
      playOut((seat) => oneMove(seat, move)),
    );
  }
  const most = Math.max(...Array.from(outcomes.values(), ({ damage }) => damage));
  const { goal } = recipe;
  const isRight = ({ wasHit, damage }: Outcome): boolean =>
    goal === 'safe' ? !wasHit : damage > 0 && damage >= most * goal.damageShare;
  const rightMoves = [...outcomes].flatMap(([move, outcome]) => (isRight(outcome) ? move : []));
  const tooEasy = rightMoves.length > offered.length * MOST_RIGHT_SHARE || isRight(playOut());
  if (tooEasy || advised.some(({ move }) => !rightMoves.includes(move))) return null;
  return {
    drill: {
      skill,
      title: SKILL_WORDS[skill].title,
      situation,
      moveSet: game.characters[0].moves,
      frame: game.frame(),
      appearance: game.appearance(0),
      rightMoves,
    },
    play(sitDown) {
      const outcome = playOut(sitDown);
      return { move: outcome.move, right: isRight(outcome) };
    },
  };
}

async function nextDrill(start: Start, skill: Skill, random: Random): Promise<PlayableDrill> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    // A fight may be running on this thread.
    await new Promise((resolve) => setTimeout(resolve));
    const drill = prove(start, skill, recipeFor(skill, random));
    if (drill) return drill;
  }
  throw new Error(`The dojo's rules leave no fair drill for the skill "${skill}".`);
}

/** The skills take turns, so a shorter set is the start of a longer one. */
export async function makeDrills(start: Start, seed: number, perSkill: number): Promise<PlayableDrill[]> {
  // Neighbouring seeds must not share a stream of numbers.
  const random = seededRandom(randomSeed(seededRandom(seed)));
  const drills: PlayableDrill[] = [];
  for (let turn = 0; turn < perSkill; turn++) {
    for (const skill of SKILLS) drills.push(await nextDrill(start, skill, random));
  }
  return drills;
}
