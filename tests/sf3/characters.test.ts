import { expect, test } from 'vitest';
import { factsFor } from '../../src/games/facts';
import { characterOf } from '../../src/games/registry';
import { CHARACTERS, KEN } from '../../src/games/sf3/characters/characters';
import { STANDARD_MOVES, STANDARD_ROLES } from '../../src/games/standard-moves';
import { ReplyParser } from '../../src/main/agents/reply/parser';
import { factsOf, moveNames } from '../../src/shared/moves';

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

test("a prompt that names Ken's specials gets the character's own", () => {
  const parser = new ReplyParser({ moveSet: characterOf('sf3', 'chun-li').moves });
  parser.push('- Fireball\n- Megapunch\n- Hurricane\n- Megafireball\n');
  parser.end();
  expect(parser.moves).toEqual(['Kikouken', 'Spinning Bird Kick', 'Hazanshuu', 'EX Kikouken']);
});

test('a model is told what is true of its own character', () => {
  const [hugo, ryu] = ['hugo', 'ryu'].map((id) => factsFor({ game: 'sf3', superArt: 3 }, characterOf('sf3', id)));
  expect(ryu!.rules).toContain('Hadouken crosses the screen.');
  expect(hugo!.rules.join()).not.toContain('crosses the screen');
  const unblockable = hugo!.moveFacts.filter(({ beats }) => beats === 'both blocks').map(({ move }) => move);
  expect(unblockable).toEqual(['Throw', 'Ultra Throw', 'Moonsault Press', 'Meat Squasher']);
});
