// What the match loop may count on, whichever game it plays.
import { expect, onTestFinished, test } from 'vitest';
import type { Game, GameRequest } from '../../src/main/match/game';
import { FULL_HEALTH, otherSide, SIDES, type Side } from '../../src/shared/game';
import { distanceOf } from '../../src/shared/situation';
import { HANDS_OFF, perform, stepUntil } from '../sf3/rig';
import { isAttack, isPowerMove, MOVES } from '../support/moves';

export function keepsTheContract(id: string, openGame: (request: Partial<GameRequest>) => Promise<Game>) {
  async function start(request: Partial<GameRequest> = {}) {
    const game = await openGame(request);
    await stepUntil(game, () => game.state.phase === 'fight');
    return game;
  }

  async function fighting(request?: Partial<GameRequest>) {
    const game = await start(request);
    onTestFinished(async () => void (await game.close()));
    return game;
  }

  async function closeIn(game: Game, side: Side) {
    while (game.state.phase === 'fight' && (distanceOf(game.state) ?? 0) > 60) await perform(game, side, 'Move Closer');
  }

  async function landOneBlow(game: Game, side: Side) {
    await closeIn(game, side);
    await perform(game, side, 'High Punch');
  }

  const finishRound = (game: Game) => stepUntil(game, () => game.state.phase !== 'fight');
  const awaitNextRound = (game: Game) => stepUntil(game, () => ['fight', 'over'].includes(game.state.phase));
  const score = (game: Game) => game.state.fighters.map(({ roundsWon }) => roundsWon);

  test('starts level, face to face, with no meter', async () => {
    const game = await fighting({ roundSeconds: 40 });
    // A game may keep either fighter waiting for a few frames, so that no two matches open alike.
    await stepUntil(game, () => game.state.fighters.every(({ busyFrames }) => busyFrames === 0));
    const fresh = { health: FULL_HEALTH, meter: 0, roundsWon: 0, airborne: false, stunned: false, busyFrames: 0 };
    expect(game.state).toMatchObject({ round: 1, timer: 40, winner: null });
    expect(game.state.fighters).toMatchObject([
      { ...fresh, facing: 1 },
      { ...fresh, facing: -1 },
    ]);
    expect(distanceOf(game.state)).toBeGreaterThan(140);
    expect(game.possibleMoves(0)).toEqual(MOVES.filter((move) => !isPowerMove(move)));
    expect(game.appearance(0)).not.toEqual(game.appearance(1));
  });

  test('never changes a state or a frame that it has handed out', async () => {
    const game = await fighting();
    const [state, frame] = [game.state, game.frame()];
    const before = JSON.stringify([state, frame]);
    await perform(game, 0, 'Move Closer');
    expect(JSON.stringify([state, frame]) === before).toBe(true);
    expect(JSON.stringify([game.state, game.frame()]) === before).toBe(false);
    expect(structuredClone(frame).game).toBe(id);
  });

  test.each(SIDES)('side %i walks towards and away from the opponent', async (side) => {
    const game = await fighting();
    const distances = [distanceOf(game.state)!];
    for (const move of ['Move Closer', 'Move Away'] as const) {
      await perform(game, side, move);
      distances.push(distanceOf(game.state)!);
    }
    expect(distances[1]).toBeLessThan(distances[0]! - 20);
    expect(distances[2]).toBeGreaterThan(distances[1]! + 20);
  });

  test.each(SIDES)('side %i turns round after a jump over, and its fireball goes the new way', async (side) => {
    const game = await fighting();
    const { facing } = game.state.fighters[side];
    let flew = false;
    await closeIn(game, side);
    await perform(game, side, 'Jump Closer', () => (flew ||= game.state.fighters[side].airborne === true));
    await perform(game, side, 'Block');
    expect(flew).toBe(true);
    expect(game.state.fighters[side].facing).toBe(-facing);
    for (let count = 0; count < 3; count++) await perform(game, side, 'Move Away');
    await perform(game, side, 'Fireball');
    await stepUntil(game, () => game.state.fighters[otherSide(side)].health < FULL_HEALTH);
    expect(game.state.timer).toBeGreaterThan(90);
  });

  test('a fighter is busy for about as long as moveFrames says', async () => {
    const game = await fighting();
    for (const move of game.possibleMoves(0).filter((move) => isAttack(move) && move !== 'Fireball')) {
      let frames = 0;
      await perform(game, 1, 'Move Away');
      await perform(game, 0, 'Move Away');
      await perform(game, 0, move, () => (frames += game.framesPerStep));
      expect(Math.abs(frames - game.moveFrames(move, 0)), move).toBeLessThanOrEqual(2);
    }
  });

  test.each(SIDES)('a knockout by side %i wins a one-round match', async (side) => {
    const game = await fighting({ rounds: 1 });
    while (game.state.phase === 'fight') await landOneBlow(game, side);
    await awaitNextRound(game);
    expect(game.state).toMatchObject({ phase: 'over', winner: side, round: 1 });
    expect(game.state.fighters[side]).toMatchObject({ health: FULL_HEALTH, roundsWon: 1 });
    expect(game.state.fighters[otherSide(side)]).toMatchObject({ health: 0, roundsWon: 0 });
  });

  test('best of three goes to the healthier fighter of two rounds', async () => {
    const game = await fighting({ rounds: 3, roundSeconds: 3 });
    const scores = [];
    for (const [index, side] of ([0, 1, 1] as const).entries()) {
      expect(game.state).toMatchObject({ phase: 'fight', round: index + 1, timer: 3 });
      expect(game.state.fighters.map(({ health }) => health)).toEqual([FULL_HEALTH, FULL_HEALTH]);
      await landOneBlow(game, side);
      await finishRound(game);
      scores.push(score(game).join('-'));
      await awaitNextRound(game);
    }
    expect(scores).toEqual(['1-0', '1-1', '1-2']);
    expect(game.state).toMatchObject({ phase: 'over', winner: 1 });
  });

  test('level rounds count for no one, and end in a draw', async () => {
    const game = await fighting({ rounds: 3, roundSeconds: 1 });
    await stepUntil(game, () => game.state.phase === 'over');
    expect(game.state).toMatchObject({ round: 3, winner: null });
    expect(score(game)).toEqual([0, 0]);
  });

  test('offers Super Art once a stock is full, and it spends the stock', async () => {
    const game = await fighting({ superArt: 3 });
    while (!game.possibleMoves(0).includes('Super Art')) await landOneBlow(game, 0);
    const { meter } = game.state.fighters[0];
    expect(meter).toBeGreaterThanOrEqual(33);
    await perform(game, 0, 'Block');
    await perform(game, 0, 'Super Art');
    expect(game.state.fighters[0].meter).toBeLessThan(meter);
    expect(game.possibleMoves(0)).not.toContain('Super Art');
  });

  test('closes in mid-round with a recording of its inputs', async () => {
    const [idle, busy] = [await start(), await start()];
    await idle.step(HANDS_OFF);
    await perform(busy, 0, 'Fireball');
    const [short, long] = [await idle.close(), await busy.close()];
    expect(long.game).toBe(id);
    expect(long.inputs.length).toBeGreaterThan(short.inputs.length);
  });
}
