// Every move of every character, from its name to the ports that the emulated processor reads.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CHARACTERS } from '../../src/games/sf3/characters/characters';
import type { Machine } from '../../src/games/sf3/mame/machine';
import { MameGame, openMatch } from '../../src/games/sf3/mame/mame-game';
import { DEFAULT_MATCH_OPTIONS } from '../../src/shared/match';
import { padsShown, quietly, startMachine } from './rig';
import { buildSet } from './stand-in/set';

// Written apart from the product's roster. Each character's number, specials (`*` has an EX form) and Super Arts.
const MOVE_LISTS = `
alex 1 | Flash Chop 236P*, Air Knee Smash 623K*, Air Stampede [2]8K*, Slash Elbow [4]6K*, Power Bomb 63214P, Spiral DDT 63214K | 360P P P
chun-li 16 | Kikouken 41236P*, Hyakuretsu Kyaku mash*, Spinning Bird Kick [2]8K*, Hazanshuu 63214K* | P K K
dudley 4 | Jet Upper 623P*, Machine Gun Blow 41236P*, Cross Counter 63214P*, Ducking 41236K, Short Swing Blow 63214K* | P P P
elena 8 | Scratch Wheel 623K*, Rhino Horn 41236K*, Mallet Smash 63214P*, Spin Scythe 214K*, Lynx Tail 421K* | K K P
gouki 14 | Gou Hadouken 236P, Zankuu Hadouken j.236P, Shakunetsu 63214P, Gou Shoryuken 623P, Tatsumaki 214K, Hyakkishuu 623K, Ashura Senkuu 623PP, Ashura Retreat 421PP, Shun Goku Satsu demon, Kongou Kokuretsu Zan 25252PPP | P P K
hugo 6 | Giant Palm Bomber 214P*, Monster Lariat 236K*, Shootdown Backbreaker 623K, Ultra Throw 63214K, Moonsault Press 360P, Meat Squasher 360K | 720P K P
ibuki 7 | Kunai j.236P*, Kubi Ori 236P*, Kazekiri 623K*, Tsumuji 214K*, Hien 421K*, Raida 63214P, Tsukijigoe 623P, Kasumi Gake 236K | j.236236P P P
ken 11 | Fireball 236P, Megafireball 236PP, Megapunch 623P, Super Uppercut 623PP, Hurricane 214K* | P K K
makoto 17 | Hayate 236P*, Fukiage 623P*, Oroshi 214P*, Karakusa 63214K, Tsurugi j.214K* | P K P
necro 5 | Denji Blast 623P, Tornado Hook 41236P*, Flying Viper 214P*, Rising Cobra 214K*, Snake Fang 41236K | P P P
oro 9 | Nichirin Shou [4]6P*, Oniyanma [2]8P*, Hitobashira 236K*, Niou Riki 63214P | P* P* P*
q 18 | Dashing Head Attack [4]6P*, Dashing Leg Attack [4]6K*, High Speed Barrage 214P*, Capture and Deadly Blow 63214K | P P P
remy 20 | Light of Virtue [4]6P*, Low Light of Virtue [4]6K*, Rising Rage Flash [2]8K*, Cold Blue Kick 214K* | P K K
ryu 2 | Hadouken 236P*, Shoryuken 623P*, Tatsumaki 214K*, Joudan 41236K* | P P P
sean 12 | Tackle 41236P*, Dragon Smash 623P*, Tornado 214K*, Ryuubi Kyaku 236K*, Roll 214P | P P P
twelve 19 | N.D.L. 236P*, A.X.E. 214P*, D.R.A. j.214K* | P j.236236K P
urien 13 | Metallic Sphere 236P*, Chariot Tackle [4]6K*, Violence Knee Drop [2]8K*, Dangerous Headbutt [2]8P* | P P P*
yang 10 | Tourou Zan 236P*, Senkyuutai 236K*, Kaihou 623K, Byakko 214P*, Zenpou Tenshin 63214K | P K P
yun 3 | Zesshou Hohou 236P*, Tetsuzankou 623P*, Nishoukyaku 623K*, Kobokushi 214P*, Zenpou Tenshin 63214K | P P P`
  .trim()
  .split('\n')
  .map((line) => line.split(' | ') as [string, string, string]);

// A frame is written as its direction and buttons, such as `3 mp hp;`.
const BUTTONS = ['lp', 'mp', 'hp', 'lk', 'mk', 'hk'];
const BASICS = {
  'Move Closer': '(6;)+',
  'Move Away': '(4;)+',
  'Jump Closer': '(9;)+',
  'Jump Away': '(7;)+',
  Block: '(4;)+',
  'Low Block': '(1;)+',
  'Low Punch': '(5 lp;)+',
  'Medium Punch': '(5 mp;)+',
  'High Punch': '(5 hp;)+',
  'Low Kick': '(5 lk;)+',
  'Medium Kick': '(5 mk;)+',
  'High Kick': '(5 hk;)+',
  Sweep: '(2 hk;)+',
  Throw: '(5 lp lk;)+',
  'Jump Kick': '(9;)+(5;){10,}(5 hk;)+',
};

function written(pad: number, facing: number) {
  const forward = ((pad & 8 ? 1 : 0) - (pad & 4 ? 1 : 0)) * facing;
  const direction = (pad & 1 ? 8 : pad & 2 ? 2 : 5) + forward;
  return `${[direction, ...BUTTONS.filter((_, index) => pad & (16 << index))].join(' ')};`;
}

function patternOf(command: string, ex: boolean) {
  if (command === 'demon') return '(5 lp;)+(5;)+(5 lp;)+(5;)+(6;)+(5;)*(5 lk;)+(5;)*(5 hp;)+';
  if (command === 'mash') return `((5( [lmh]k){${ex ? 2 : 1}};)+(5;)+){5}`;
  const [, air, charge, stick, letters] = command.match(/^(j\.)?(?:\[(\d)\])?(\d+)([PK]+)$/)!;
  const buttons = `( [lmh]${letters![0]!.toLowerCase()}){${letters!.length + Number(ex)}}`;
  // The stick may point up for no longer than a jump takes to leave the ground.
  if (stick === '360') return `(6;)+(2;)+(4;)+(8${buttons};)+`;
  if (stick === '720') return `(6;)+(2;)+(4;)+8;6;2;4;(8${buttons};)+`;
  const roll = [...stick!.slice(0, -1)].map((direction) => `(${direction};){1,4}`).join('');
  const start = air ? '([789];)+(5;){4,15}' : charge ? `([1${charge}];){43,}` : '';
  return `${start}${roll}(${stick!.at(-1)}${buttons};)+`;
}

function patternsOf(name: string, command: string): [string, string][] {
  const plain = command.replace('*', '');
  const forms: [string, string][] = [[name, patternOf(plain, false)]];
  return plain === command ? forms : [...forms, [`EX ${name}`, patternOf(plain, true)]];
}

let machine: Machine;
beforeAll(async () => {
  machine = await startMachine(buildSet(['harmless']));
});
afterAll(() => machine.stop());

test('there are 19 characters', () => {
  expect(CHARACTERS.map(({ id }) => id).sort()).toEqual(MOVE_LISTS.map(([who]) => who.split(' ')[0]));
  expect(CHARACTERS).toHaveLength(19);
});

describe.each(MOVE_LISTS)('%s', (who, specials, arts) => {
  const [id, number] = who.split(' ') as [string, string];

  test('every move reaches the ports as its command, facing each way', async () => {
    const defaults = { ...DEFAULT_MATCH_OPTIONS, ...quietly, characters: [id, id] as const, seed: 0, matchId: id };
    const opening = await openMatch(machine, defaults);
    expect(machine.memory.players.map(({ fighter }) => fighter)).toEqual([Number(number), Number(number)]);
    const tried = new Set<string>();

    for (const [index, art] of arts.split(' ').entries()) {
      // A jump may have taken one over the other.
      if (machine.memory.players[0].x >= machine.memory.players[1].x) await openMatch(machine, defaults);
      const start = { machine, opening, unknown: new Set([]), video: null, release: async () => {} };
      const game = new MameGame(start, { ...defaults, superArt: (index + 1) as 1 });
      const moves = patternsOf('Super Art', /^[PK]/.test(art) ? `236236${art}` : art);
      if (index === 2) {
        for (const row of specials.split(', '))
          moves.push(...patternsOf(row.replace(/ \S+$/, ''), row.split(' ').at(-1)!));
        moves.push(...Object.entries(BASICS));
      }
      for (const [move, pattern] of moves) {
        const facings = game.state.fighters.map(({ facing }) => facing);
        const [left, right] = [game.startMove(0, move), game.startMove(1, move)];
        const seen = ['', ''];
        for (let frame = 0; frame < Math.max(left.length, right.length); frame++) {
          await game.step([left[frame] ?? 0, right[frame] ?? 0]);
          for (const [side, pad] of padsShown(game.frame()).entries()) seen[side] += written(pad, facings[side]!);
        }
        expect(facings[0]).toBe(-facings[1]!);
        for (const frames of seen) expect(frames, move).toMatch(new RegExp(`^(5;)*${pattern}(5;)*$`));
        tried.add(move);
      }
      await game.close();
    }
    const offered = CHARACTERS.find((character) => character.id === id)!.moves.map(({ name }) => name);
    expect([...tried].sort()).toEqual(offered.sort());
  });
});
