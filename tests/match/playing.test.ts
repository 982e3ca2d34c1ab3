import { describe, expect, onTestFinished, test } from 'vitest';
import { RULES } from '../../src/games/dojo/rules';
import { FRAME_MS } from '../../src/shared/game';
import { seededRandom } from '../../src/shared/random';
import { decisionsOf, PLAN, stage } from './rig';

const movesOf = (events, side) => events.filter((event) => event.type === 'move' && event.side === side);

/** Without the seed's part in an opening, the two seats are mirror images. */
function openEvenly() {
  const { opening } = RULES;
  RULES.opening = undefined;
  onTestFinished(() => void Object.assign(RULES, { opening }));
}

describe('on the live clock', () => {
  test('each model is warmed up once, and is asked again as the round starts', async () => {
    openEvenly();
    const { play, requests, events } = stage({}, {});
    const record = await play();
    const roundStart = events.find(({ type }) => type === 'round-started').at;
    for (const side of [0, 1]) {
      expect(requests[side].filter(({ at }) => at < roundStart)).toHaveLength(1);
      expect(requests[side][1].at).toBe(roundStart);
      expect(decisionsOf(record, side)).toHaveLength(requests[side].length - 1);
    }
    expect(record).toMatchObject({ rated: true, reason: null });
  });

  test('the first move is played on the frame after its line ends, while the reply still streams', async () => {
    const [decision] = (await stage({ firstTokenMs: 405, lineMs: 500 }, 'bot:idle').play()).decisions;
    expect(decision.firstInputMs).toBeGreaterThanOrEqual(405);
    expect(decision.firstInputMs).toBeLessThanOrEqual(405 + FRAME_MS);
    expect(decision.totalMs).toBe(2405);
  });

  test('every move is played, in the order asked, with one request in flight', async () => {
    const { play, events, open } = stage({}, {}, { roundSeconds: 30 });
    const record = await play();
    for (const side of [0, 1]) {
      const played = movesOf(events, side).map(({ move }) => move);
      expect(played.length).toBeGreaterThan(12);
      expect(played).toEqual(
        decisionsOf(record, side)
          .flatMap(({ moves }) => moves)
          .slice(0, played.length),
      );
    }
    expect(open.mostStreams).toBe(1);
  });

  test('the next reply is timed to arrive as the plan runs out', async () => {
    const record = await stage({ text: '- Block\n- Jump Away\n- Fireball\n- Low Kick\n' }, 'bot:idle', {
      roundSeconds: 30,
    }).play();
    expect(record.stats[0].waitingFrames / record.stats[0].fightFrames).toBeLessThan(0.05);
    for (const { firstInputMs } of record.decisions) expect(firstInputMs ?? 0).toBeLessThan(500);
  });

  test('prose after the list does not hold up the next request', async () => {
    const prose = '\nI chose these moves because they keep the pressure on.\n'.repeat(40);
    const count = async (text) => (await stage({ text }, 'bot:idle').play()).decisions.length;
    expect(await count(PLAN + prose)).toBe(await count(PLAN));
  });

  test('reasoning is kept and never played', async () => {
    const { play, events } = stage(
      { reasoning: '- Sweep\n', text: '<think>\n- Throw\n</think>\n- Block\n' },
      'bot:idle',
    );
    expect((await play()).decisions[0].reasoning).toBe('- Sweep\n');
    expect(new Set(movesOf(events, 0).map(({ move }) => move))).toEqual(new Set(['Block']));
  });

  test('plans and replies die with their round', async () => {
    const script = (request) => ({ text: request === 1 ? '- Jump Away\n'.repeat(6) : '- Block\n' });
    const { play, events } = stage(script, 'bot:idle', { rounds: 3, roundSeconds: 2 });
    await play();
    const secondRound = events.slice(events.findIndex(({ round }) => round === 1) + 1);
    const after = secondRound.slice(secondRound.findIndex(({ type }) => type === 'round-ended'));
    expect(new Set(movesOf(after, 0).map(({ move }) => move))).toEqual(new Set(['Block']));
  });

  test('a slow model loses to the same model made quick, and that counts', async () => {
    // One list for ever would go stale, and the sooner the more often it is played.
    const attacks = ['Medium Kick', 'Fireball', 'High Punch', 'Sweep', 'Low Kick', 'Medium Punch', 'High Kick'];
    const model = (firstTokenMs) => (request) => {
      const random = seededRandom(request);
      const plan = ['Move Closer', ...[1, 2, 3].map(() => attacks[Math.floor(random() * attacks.length)])];
      return { firstTokenMs, text: plan.map((move) => `- ${move}\n`).join('') };
    };
    expect(await stage(model(6000), model(400), { roundSeconds: 40 }).play()).toMatchObject({
      winner: 1,
      rated: true,
    });
  });

  test("the user's pause gives a model no time to think", async () => {
    const firstMoveFrame = async (pause) => {
      const { play, events, match, time } = stage({ firstTokenMs: 2000 }, 'bot:idle');
      match.subscribe(({ type }) => {
        if (type !== 'round-started' || !pause) return;
        time.after(100, () => match.setPaused(true));
        time.after(5000, () => match.setPaused(false));
      });
      await play();
      return movesOf(events, 0)[0].frame;
    };
    expect(Math.abs((await firstMoveFrame(true)) - (await firstMoveFrame(false)))).toBeLessThanOrEqual(1);
  });
});

test('on the paused clock, latency changes nothing', async () => {
  const play = (firstTokenMs) => stage({ firstTokenMs }, {}, { clock: 'paused', roundSeconds: 20 }).play();
  const [quick, slow] = [await play(1), await play(9000)];
  expect(slow.recording).toEqual(quick.recording);
  expect(slow.stats[0].waitingFrames).toBe(0);
});

describe('prompts', () => {
  test('tell each fighter its own side, also after they cross', async () => {
    const { play, match } = stage({ text: '- Move Closer\n- Move Closer\n- Jump Closer\n' }, 'bot:idle', {
      roundSeconds: 30,
    });
    const truths = new Map();
    match.subscribe(({ decision }) => {
      if (decision && !truths.has(decision.index)) truths.set(decision.index, match.state().fighters);
    });
    const { decisions } = await play();
    for (const { index, side, state } of decisions) {
      const [me, opponent] = [truths.get(index)[side], truths.get(index)[1 - side]];
      if (me.x !== opponent.x) expect(state.me.side).toBe(me.x < opponent.x ? 'left' : 'right');
      expect(state.opponent.side).not.toBe(state.me.side);
    }
    expect(new Set(decisionsOf({ decisions }, 0).map(({ state }) => state.me.side)).size).toBe(2);
  });

  test('show health and the timer, and offer no power move on an empty meter', async () => {
    const [{ prompt, state, rejected }] = (
      await stage({ text: '- Super Art\n' }, 'bot:idle', { roundSeconds: 7 }).play()
    ).decisions;
    expect(prompt.turn).toMatch(/160/);
    expect(prompt.turn).toMatch(/\b7\b/);
    expect(prompt.turn).not.toMatch(/Super Art/);
    expect(state.powerMoves).toEqual([]);
    expect(rejected).toEqual([{ text: 'Super Art', reason: 'unavailable' }]);
  });
});

describe('kept off the boards', () => {
  test('a match whose prompt was changed, from the next request on', async () => {
    const { play, match, requests, time } = stage({}, 'bot:idle');
    time.after(5000, () => match.setPrompt(0, { label: 'new', source: 'Only sweep.' }));
    expect(await play()).toMatchObject({ outcome: 'win', rated: false, promptChanges: [{ side: 0, label: 'new' }] });
    for (const { at, system } of requests[0]) expect(system === 'Only sweep.').toBe(at > 5000);
  });

  test('a slowed match', async () => {
    expect(await stage({}, 'bot:idle', { speed: 0.5 }).play()).toMatchObject({ outcome: 'win', rated: false });
  });

  test('a match with a person', async () => {
    expect(await stage({}, 'human:Ann').play()).toMatchObject({ winner: 0, rated: false });
  });
});

test('an even fight is a draw, not a win for the first seat', async () => {
  openEvenly();
  const record = await stage({}, {}, { clock: 'paused', roundSeconds: 99 }).play();
  expect(record.timeline.at(-1).health).toEqual([0, 0]);
  expect(record).toMatchObject({ outcome: 'draw', winner: null });
});
