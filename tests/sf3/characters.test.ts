import { expect, test } from 'vitest';
import { characterOf } from '../../src/games/registry';
import { CHARACTERS, KEN } from '../../src/games/sf3/characters/characters';
import { STANDARD_MOVES, STANDARD_ROLES } from '../../src/games/standard-moves';
import { ReplyParser } from '../../src/main/agents/reply/parser';
import { factsOf, moveNames } from '../../src/shared/moves';
import { open, testSf3 } from './rig';

test('Ken is the default, and keeps his names and their order', () => {
  expect(characterOf('sf3')).toBe(KEN);
  expect(moveNames(KEN.moves).filter((name) => name !== 'EX Hurricane')).toEqual(moveNames(STANDARD_MOVES));
  expect(KEN.roles).toEqual(STANDARD_ROLES);
});

test.each(CHARACTERS)('$name has one move for each name, and one for each shortcut', ({ moves, roles }) => {
  const names = moves.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  expect(new Set(names).size).toBe(names.length);
  for (const role of ['fireball', 'uppercut', 'hurricane', 'super'] as const)
    expect(factsOf(moves, roles[role]!)?.card, role).toBeDefined();
});

test.each([
  ['alex', 'Slash Elbow', 'hold ←, → kick'],
  ['ibuki', 'Kunai', 'in the air, ↓↘→ punch'],
  ['hugo', 'Moonsault Press', 'full circle punch'],
  ['gouki', 'Ashura Retreat', '←↓↙ two punches'],
])("the card spells out %s's %s", (id, move, motion) => {
  expect(factsOf(characterOf('sf3', id).moves, move)?.card).toEqual({ motion });
});

test.each(CHARACTERS)("a reply can name any of $name's moves", ({ moves }) => {
  for (const { name, aliases = [] } of moves) {
    for (const written of [name, ...aliases]) {
      const parser = new ReplyParser({ moveSet: moves });
      parser.push(`- ${written}\n- Block\n`);
      parser.end();
      expect(parser.moves, written).toEqual([name, 'Block']);
    }
  }
});

test.each([{ characters: ['ken', 'ryu'] }, { arcadeSide: 0 }] as const)('DIAMBRA refuses %j', async (request) => {
  await expect(open((await testSf3()).sf3, request)).rejects.toThrow('DIAMBRA plays only Ken');
});
