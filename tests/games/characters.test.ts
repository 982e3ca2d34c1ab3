import { expect, test } from 'vitest';
import { createDojo } from '../../src/games/dojo/dojo-game';
import { STANDARD_ROLES } from '../../src/games/standard-moves';
import { readonlyGame } from '../../src/main/match/game';
import { createHumanPlayer } from '../../src/main/match/players/human';
import { bySide } from '../../src/shared/game';
import { open, stepUntil } from '../sf3/rig';

const SPECIALS: string[] = Object.values(STANDARD_ROLES);
const foreign = (move) => (SPECIALS.includes(move) ? `Other ${move}` : move);

/** The same game, as it would look if its specials had other names. The standard names no longer work. */
function renamedView(game) {
  const { moves, ...character } = game.characters[0];
  const standard = (move) => moves.find(({ name }) => foreign(name) === move).name;
  return {
    ...readonlyGame(game),
    characters: bySide(() => ({
      ...character,
      moves: moves.map((facts) => ({ ...facts, name: foreign(facts.name) })),
      roles: Object.fromEntries(Object.entries(STANDARD_ROLES).map(([role, move]) => [role, foreign(move)])),
    })),
    get state() {
      const fighters = game.state.fighters.map((fighter) => ({ ...fighter, attack: foreign(fighter.attack) }));
      return { ...game.state, fighters };
    },
    possibleMoves: (side) => game.possibleMoves(side).map(foreign),
    startMove: (side, move) => game.startMove(side, standard(move)),
    moveFrames: (move, side) => game.moveFrames(standard(move), side),
  };
}

test('bots play a character the same, whatever its specials are called', async () => {
  async function movesPlayed(viewOf) {
    const dojo = createDojo();
    const game = await open(dojo, { rounds: 1 });
    const played: string[] = [];
    const seat = (side) => ({ side, game: viewOf(game), onMove: (move) => played.push(move) });
    const bots = [dojo.bots.create('master', seat(0), 1), dojo.bots.create('zoner', seat(1), 1)];
    await stepUntil(game, () => game.state.phase === 'fight');
    while (game.state.phase === 'fight') game.step(bySide((side) => bots[side].poll()));
    return played;
  }
  const standard = await movesPlayed(readonlyGame);
  expect(standard).toContain('Fireball');
  expect(await movesPlayed(renamedView)).toEqual(standard.map(foreign));
});

test("a one-button special is the character's own move", async () => {
  const game = await open(createDojo());
  await stepUntil(game, () => game.state.phase === 'fight');
  const played: string[] = [];
  const human = createHumanPlayer({ side: 0, game: renamedView(game), onMove: (move) => played.push(move) });
  human.input({ pad: 0, special: 'uppercut' });
  human.poll();
  expect(played).toEqual(['Other Megapunch']);
});

test("a player's view follows the game, and can neither step nor close it", async () => {
  const game = await open(createDojo());
  const view = readonlyGame(game);
  await game.step([0, 0]);
  expect(view.state).toBe(game.state);
  expect(['step' in view, 'close' in view]).toEqual([false, false]);
});
