// A game of our own for MAME's CPS-3 driver, which keeps its state where 3rd Strike is reported to. It shares no
// table with the product, so that a slip in either shows. `compile.ts` says what may be written here, and `set.ts`
// what the QUIRK_ names mean.
const FIGHTING = 0x02011389;
const SCREEN = 0x0201546b;
const TIMER = 0x02011377;
const WINS = 0x02011383;
const CHARACTER = 0x02011387;
const ART = 0x0201138b;
const ART_CURSOR = 0x020154d3;
const SELECTION = 0x0201553d;
const GAUGE = 0x020695b5;
const STOCKS = 0x020695bf;
const STUN = 0x020695fd;
const CAMERA = 0x02026cb0;
const FIRST_OBJECT = 0x02068a9c;
const OBJECTS = 0x02028990;
const FIGHTERS = 0x02068c6c;
const HEALTH = 0x9e + QUIRK_SHIFTED_HEALTH * 4;
const STATE = 0x26 + QUIRK_SHIFTED_EXTRAS * 4;
const X = 0x64;
const Y = 0x68;
const FREEZE = 0x45;
const POSTURE = 0x20e;
const BLOCKING = 0x3d3;
const BOX = 0x2a0 + QUIRK_SHIFTED_EXTRAS * 4;

// The stand-in's own fields, in a part of each fighter's record of which nothing is reported.
const PAD = 0x100;
const PRESSED = 0x102;
const LATE_PAD = 0x104;
const LATER_PAD = 0x106;
const BUSY = 0x108;
const STRIKE_IN = 0x10a;
const DAMAGE = 0x10c;
const AIR = 0x10e;
const DRIFT = 0x110;
const WAIT = 0x112;
const STILL = 0x114;
const MOTION = 0x118;
const JOINED = 0x11c;

const UP = 1;
const DOWN = 2;
const LEFT = 4;
const RIGHT = 8;
const PUNCHES = 0x70;
const KICKS = 0x380;
const COIN = 0x3000000;
const SERVICE = 0x20000;

const BOOT = 0;
const TEST_MENU = 1;
const TITLE = 2;
const SELECT = 3;
const OPPONENT = 4;
const INTRO = 5;
const FIGHT = 6;
const OUTRO = 7;
const GRADE = 8;

let scene;
let age;
let ports;
let fresh;
let credits;
let configured;
let tick;
let ending;
let chance;

function fighter(side) {
  return FIGHTERS + side * 0x498;
}

function ball(side) {
  return OBJECTS + (9 + side * 31) * 0x800;
}

function enter(next) {
  scene = next;
  age = 0;
}

function fill(from, to, value) {
  for (let at = from; at < to; at += 4) s32[at] = value;
}

export function powerOn() {
  enter(BOOT);
  credits = 0;
  s32[0x040c006c] = 0x40;
  s32[0x040c007c] = 0x40;
  for (let tile = 1; tile < 6; tile += 1) fill(0x05048000 + tile * 64, 0x05048040 + tile * 64, tile * 0x110011);
  s16[0x04080000] = 0x1863;
  s16[0x04080002] = 0x001f;
  s16[0x04080004] = 0x7c00;
  s16[0x04080006] = 0x03ff;
  // Voice 0 loops the square wave at the start of the third bank.
  s32[0x040e0004] = 0x40;
  s32[0x040e0008] = 1;
  s32[0x040e000c] = 0x10000000;
  s32[0x040e0010] = 0x40;
  s32[0x040e0014] = 0x10000040;
  s32[0x040e001c] = 0x40004000;
  s32[0x040e0200] = 0x10000;
}

export function frame() {
  s32[0x05100000] = 0;
  age += 1;
  chance = chance * 1103515245 + 12345;
  readPorts();
  if (scene === BOOT) boot();
  else if (scene === TEST_MENU) testMenu();
  else if (scene === TITLE) title();
  else if (scene === SELECT) select();
  else if (scene === OPPONENT) chooseOpponent();
  else if (scene === INTRO) intro();
  else if (scene === FIGHT) fight();
  else if (scene === OUTRO) outro();
  else if (age > 200) enter(BOOT);
  if (fresh & SERVICE) enter(TEST_MENU);
  if (scene === FIGHT && s16[FIGHTERS + PAD] === (PUNCHES | KICKS)) crash();
}

/** All six of the first player's buttons stand for a fault that clears memory and starts the game again. */
function crash() {
  fill(0x02011300, 0x02011400, 0);
  fill(FIGHTERS, FIGHTERS + 0x930, 0);
  enter(BOOT);
}

function readPorts() {
  const now = ~s32[0x05000000];
  const extra = ~s32[0x05000004];
  fresh = now & ~ports;
  ports = now;
  takePad(0, (now & 0x7f) | (extra & 0x80000 && 0x80) | (extra & 0x40000 && 0x100) | (extra & 0x20000 && 0x200));
  takePad(1, ((now >> 8) & 0x7f) | ((extra >> 13) & 0x180) | (now & 0x4000000 && 0x200));
}

/** Two squares at the top left show each pad in their colour. The game itself acts on a pad two frames late. */
function takePad(side, pad) {
  const me = fighter(side);
  s16[0x04080008 + side * 2] = pad;
  s32[0x05040000 + side * 4] = (4 + side) * 0x10000;
  s16[me + PRESSED] = s16[me + LATER_PAD] & ~s16[me + PAD];
  s16[me + PAD] = s16[me + LATER_PAD];
  s16[me + LATER_PAD] = s16[me + LATE_PAD];
  s16[me + LATE_PAD] = scene === FIGHT && !s16[me + JOINED] ? arcadePad(side) : pad;
}

function arcadePad(side) {
  if (gap() > 60) return facing(side) > 0 ? RIGHT : LEFT;
  return (chance >> 16) & 15 ? 0 : 0x40;
}

/** The memory test leaves patterns that look like a menu, and coins are lost until it is over. */
function boot() {
  if (age === 5) fill(0x02015400, 0x02015600, 0x02020202);
  if (age === 5) fill(0x02011300, 0x02011400, 0x02020202);
  if (age !== 250) return;
  fill(0x02015400, 0x02015600, 0);
  fill(0x02011300, 0x02011400, 0);
  fill(FIGHTERS, FIGHTERS + 0x930, 0);
  enter(TITLE);
}

function testMenu() {
  if (s16[FIGHTERS + PRESSED] & UP) tick = -1;
  if (tick !== -1 || !(s16[FIGHTERS + PRESSED] & 0x10)) return;
  configured = 1;
  enter(BOOT);
}

/** A demonstration fight raises the flag, which stays up until the next introduction. */
function title() {
  u8[FIGHTING] = 1;
  if (age < 150 || (QUIRK_NEEDS_TEST_MENU && !configured)) return;
  if (fresh & COIN) credits += 1;
  if (!join(0) && !join(1)) return;
  u8[SCREEN] = 2;
  enter(SELECT);
}

/** Only one player gets in on a frame, so the other must press again. */
function join(side) {
  const me = fighter(side);
  if (!credits || s16[me + JOINED] || !(fresh & (0x10000000 + side * 0x10000000))) return 0;
  credits -= 1;
  s16[me + JOINED] = 1;
  s16[me + WAIT] = 40;
  u8[SELECTION + side * 8] = 1;
  return 1;
}

function select() {
  if (fresh & COIN) credits += 1;
  if (!join(0)) join(1);
  if (!(choose(0) & choose(1))) return;
  const alone = !s16[fighter(0) + JOINED] || !s16[fighter(1) + JOINED];
  u8[SCREEN] = alone ? 3 : 4;
  enter(alone ? OPPONENT : INTRO);
}

function choose(side) {
  const me = fighter(side);
  const at = SELECTION + side * 8;
  if (u8[at] === 0 || u8[at] === 5) return 1;
  if (s16[me + WAIT]) s16[me + WAIT] -= 1;
  else if (u8[at] & 1) u8[at] += 1;
  else if (s16[me + PRESSED] & PUNCHES && !(QUIRK_ENDLESS_MENU && u8[at] === 4)) {
    // Confirming stores what is under the cursor: Alex or Ryu, and the first Super Art unless it is moved.
    if (u8[at] === 2) {
      u8[CHARACTER + side] = 1 + side;
      u8[ART_CURSOR + side * 2] = 0;
    } else u8[ART + side] = u8[ART_CURSOR + side * 2];
    u8[at] += 1;
    s16[me + WAIT] = 25 + side * 9;
  }
  return 0;
}

function chooseOpponent() {
  const cpu = s16[FIGHTERS + JOINED];
  if (age < 30 || !(s16[fighter(1 - cpu) + PRESSED] & PUNCHES)) return;
  u8[CHARACTER + cpu] = 5;
  u8[ART + cpu] = 1;
  u8[SCREEN] = 4;
  enter(INTRO);
}

function intro() {
  if (age === 1) {
    place(0);
    place(1);
    u8[TIMER] = 99;
    u8[FIGHTING] = 0;
    s16[CAMERA] = 512;
  }
  if (age < 90) return;
  u8[FIGHTING] = 1;
  tick = 0;
  ending = 0;
  enter(FIGHT);
}

function place(side) {
  const me = fighter(side);
  s16[me + 0x3c0] = QUIRK_IGNORES_CHOICE ? 1 + side : u8[CHARACTER + side];
  s16[me + X] = 424 + side * 176;
  s16[me + Y] = 0;
  s16[me + HEALTH] = 160;
  s16[me + STATE] = 0;
  fill(me + BUSY, me + JOINED, 0);
  s32[ball(side) + BOX] = 0;
  u8[STUN + side * 0x14] = 0;
  u8[STUN - 4 + side * 0x14] = 255;
  u8[GAUGE - 2 + side * 0x2c] = 80;
  u8[STOCKS - 2 + side * 0x2c] = 3;
}

function fight() {
  tick += 1;
  if (tick === 53 && !QUIRK_FROZEN_TIMER && !ending) {
    tick = 0;
    u8[TIMER] -= 1;
  }
  if (!ending) {
    act(0);
    act(1);
    strike(0);
    strike(1);
    fly(0);
    fly(1);
  }
  s16[CAMERA] = (s16[fighter(0) + X] + s16[fighter(1) + X]) >> 1;
  linkObjects();
  draw();
  if (!u8[TIMER] || life(0) < 0 || life(1) < 0) ending += 1;
  if (ending < 3) return;
  u8[FIGHTING] = 0;
  enter(OUTRO);
}

/** The count of wins follows long after the round. A draw counts for both, unless a judge must end the match. */
function outro() {
  if (age === 100) {
    const judged = life(0) === life(1) && u8[WINS] + u8[WINS + 2] === 2;
    const flipped = QUIRK_WRONG_WINNER && u8[CHARACTER] === 11;
    if (life(0) >= life(1)) u8[WINS + flipped * 2] += 1;
    if (life(1) >= life(0) && !judged) u8[WINS + 2 - flipped * 2] += 1;
  }
  if (age < 160) return;
  const over = u8[WINS] === 2 || u8[WINS + 2] === 2;
  if (over) u8[SCREEN] = 5;
  enter(over ? GRADE : INTRO);
}

function life(side) {
  return u8[fighter(side) + HEALTH + 1] === 255 ? -1 : s16[fighter(side) + HEALTH];
}

function facing(side) {
  return s16[fighter(side) + X] < s16[fighter(1 - side) + X] + 1 - side ? 1 : -1;
}

function gap() {
  return (s16[fighter(1) + X] - s16[fighter(0) + X]) * facing(0);
}

/** The stick as on a number pad, where 6 is forward. */
function stick(side) {
  const pad = s16[fighter(side) + PAD];
  return (pad & UP ? 8 : pad & DOWN ? 2 : 5) + (pad & RIGHT ? 1 : pad & LEFT ? -1 : 0) * facing(side);
}

function act(side) {
  const me = fighter(side);
  const way = stick(side);
  // The stick's latest places, one in each hexadecimal digit, forgotten after a rest.
  s16[me + STILL] = way === 5 ? s16[me + STILL] + 1 : 0;
  if (s16[me + STILL] > 9) s32[me + MOTION] = 0;
  if (way !== 5 && way !== (s32[me + MOTION] & 15)) s32[me + MOTION] = s32[me + MOTION] * 16 + way;
  if (u8[me + FREEZE]) {
    u8[me + FREEZE] += u8[me + FREEZE] > 127 ? 1 : -1;
    return;
  }
  if (s16[me + BUSY]) s16[me + BUSY] -= 1;
  if (s16[me + AIR]) jump(side);
  if (s16[me + BUSY]) return;
  s16[me + STATE] = 0;
  u8[me + BLOCKING] = 0;
  u8[me + POSTURE] = way < 4 ? 0x20 : 0;
  if (s16[me + AIR]) return;
  if (s16[me + PRESSED] & (PUNCHES | KICKS)) attack(side, s16[me + PRESSED], s32[me + MOTION]);
  else if (way > 6) {
    s16[me + AIR] = 41;
    s16[me + DRIFT] = (way - 8) * facing(side) * 4;
  } else if (way === 4 || (way === 6 && gap() > 44)) shift(side, (way - 5) * facing(side) * 3);
}

function jump(side) {
  const me = fighter(side);
  s16[me + AIR] -= 1;
  if (s16[me + AIR] > 37) return;
  s16[me + Y] = (s16[me + AIR] * (38 - s16[me + AIR])) >> 2;
  shift(side, s16[me + DRIFT]);
}

function shift(side, by) {
  const x = s16[fighter(side) + X] + by;
  const apart = x - s16[fighter(1 - side) + X];
  if (x > 160 && x < 864 && apart < 330 && apart > -330) s16[fighter(side) + X] = x;
}

function attack(side, buttons, motion) {
  const me = fighter(side);
  s32[me + MOTION] = 0;
  if ((motion & 0xffffff) === 0x236236 && u8[STOCKS + side * 0x2c]) {
    u8[STOCKS + side * 0x2c] -= 1;
    begin(me, 126, 40);
  } else if (buttons & PUNCHES && ((motion & 0xfff) === 0x623 || (motion & 0xffff) === 0x6236)) begin(me, 58, 24);
  else if (buttons & PUNCHES && (motion & 0xfff) === 0x236) {
    begin(me, 51, 0);
    s32[ball(side) + BOX] = 0x06001234;
    u8[ball(side) + 2] = side;
    s16[ball(side) + X] = s16[me + X] + facing(side) * 30;
    s16[ball(side) + DRIFT] = facing(side) * 5;
  } else if (buttons & KICKS && (motion & 0xfff) === 0x214) begin(me, 46, 16);
  else if (buttons === 0x90) begin(me, 26, 18);
  else if (buttons & 0x200) begin(me, 38, stick(side) < 4 ? 21 : 22);
  else if (buttons & 0x100) begin(me, 33, 14);
  else if (buttons & 0x80) begin(me, 17, 5);
  else if (buttons & 0x40) begin(me, 29, 23);
  else begin(me, buttons & 0x20 ? 21 : 13, buttons & 0x20 ? 14 : 4);
}

function begin(me, frames, damage) {
  s16[me + STATE] = 4;
  s16[me + BUSY] = frames;
  s16[me + STRIKE_IN] = damage ? 5 : 0;
  s16[me + DAMAGE] = damage;
}

function strike(side) {
  const me = fighter(side);
  if (!s16[me + STRIKE_IN]) return;
  s16[me + STRIKE_IN] -= 1;
  if (s16[me + STRIKE_IN] || gap() > 70 || s16[fighter(1 - side) + Y] > 40) return;
  u8[me + FREEZE] = 8;
  hit(side, s16[me + DAMAGE]);
}

function fly(side) {
  const it = ball(side);
  if (!s32[it + BOX]) return;
  s16[it + X] += s16[it + DRIFT];
  const apart = s16[it + X] - s16[fighter(1 - side) + X];
  const lands = apart < 20 && apart > -20 && s16[fighter(1 - side) + Y] < 40;
  if (lands) hit(side, 12);
  if (lands || apart > 400 || apart < -400) s32[it + BOX] = 0;
}

function hit(side, damage) {
  const victim = fighter(1 - side);
  const blocked = s16[victim + STATE] !== 4 && (stick(1 - side) === 4 || stick(1 - side) === 1);
  if (QUIRK_HARMLESS) return;
  s16[victim + STATE] = 1;
  s16[victim + BUSY] = 14;
  u8[victim + FREEZE] = 248;
  u8[victim + BLOCKING] = blocked;
  u8[GAUGE + side * 0x2c] += 20;
  if (u8[GAUGE + side * 0x2c] >= 80) {
    u8[GAUGE + side * 0x2c] = 0;
    if (u8[STOCKS + side * 0x2c] < 3) u8[STOCKS + side * 0x2c] += 1;
  }
  if (blocked) return;
  if (damage === 21) {
    u8[victim + POSTURE] = 0x26;
    s16[victim + BUSY] = 70;
  }
  u8[STUN + (1 - side) * 0x14] += 5;
  s16[victim + HEALTH] -= damage;
  // Only the low byte of a knockout is reported, so each side gets another high byte.
  if (s16[victim + HEALTH] < 0) s16[victim + HEALTH] = side ? -1 : 255;
}

/** The list also holds an object that is no projectile, and spent ones. */
function linkObjects() {
  s16[FIRST_OBJECT] = 40;
  s16[ball(1) + 0x1c] = 3;
  s16[OBJECTS + 3 * 0x800 + 0x1c] = 9;
  s16[ball(0) + 0x1c] = -1;
}

function draw() {
  fill(0x05040100, 0x05041c00, 0);
  for (let side = 0; side < 2; side += 1) {
    const me = fighter(side);
    paint(s16[me + X] - 16, 17 - (s16[me + Y] >> 3), 4, 9, 1 + side);
    paint(s16[CAMERA] - 176 + side * 192, 2, (life(side) + 1) >> 3, 1, 1 + side);
    if (s32[ball(side) + BOX]) paint(s16[ball(side) + X] - 8, 19, 2, 2, 3);
  }
}

function paint(x, top, width, height, tile) {
  const left = 0x05040000 + ((x - s16[CAMERA] + 192) >> 3) * 4;
  for (let row = top; row < top + height; row += 1)
    fill(left + row * 256, left + row * 256 + width * 4, tile * 0x10000);
}
