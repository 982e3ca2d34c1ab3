import { expect, test } from 'vitest';
import { withDistinctNames } from '../../src/main/league/distinct-names';
import { identify } from '../../src/main/match/identity';
import { HOLD_MS, nextScene } from '../../src/renderer/stage/following';
import { thoughtOf } from '../../src/renderer/stage/thought';
import { audienceNames } from '../../src/shared/display/audience-words';
import { decisionOf } from '../support/records';

const namesOf = (...entries) =>
  audienceNames(withDistinctNames(entries.map((entry) => identify(entry.spec ? entry : { spec: entry }))));

test.each([
  ['openai:gpt-5.4-mini:orders', 'gpt-5.4-mini'],
  ['custom:qwen3:8b@https://gpu.example.test:8443/team/v1:vision', 'qwen3:8b'],
  ['custom:/srv/my models/tiny.gguf@http://[::1]:8080/v1', 'tiny'],
  ['local:/home/Ann Lee/models/tiny-q4.gguf', 'tiny-q4'],
  ['local:C:\\Users\\Ann Lee\\tiny.gguf', 'tiny'],
  ['local:models/tiny.gguf', 'tiny'],
  ['bedrock:arn:aws:bedrock:us-east-1:123456789012:inference-profile/us.amazon.nova-pro-v1:0', 'nova-pro'],
  ['program:python3 "/home/Ann Lee/fighter.py" --key sk-secret', 'program:fighter'],
  ['program:/opt/bin/policy hunter2:orders', 'program:policy'],
  [{ spec: 'program:node a.js', nickname: 'My policy' }, 'program:My policy'],
  [{ spec: 'openai:gpt-4o', nickname: 'Team A/B' }, 'Team A/B'],
  [{ spec: 'openai:gpt-4o', nickname: 'Big at http://gpu.example.test/v1' }, 'Big at'],
  ['bot:zoner', 'bot:zoner'],
])('an audience knows %j as %s', (entry, name) => expect(namesOf(entry)).toEqual([name]));

test('fighters that differ only in what is hidden are still told apart', () => {
  expect(namesOf('custom:m@http://a.test', 'custom:m@http://b.test')).toEqual(['m (1)', 'm (2)']);
  expect(namesOf('openai:m', 'openai:m:orders')).toEqual(['m', 'm (orders)']);
  const twins = ['one', 'two'].map((secret) => ({ spec: `program:policy ${secret}`, nickname: 'Twin' }));
  expect(namesOf(...twins).join()).not.toMatch(/one|two/);
});

test("a thought is the firing order or the latest reply, and never a fault's text or an address", () => {
  const failed = decisionOf(2, { moves: [], reply: 'x', fault: 'http://gpu.test refused' });
  expect(thoughtOf([decisionOf(0, { say: 'Hi' }), failed], [])).toEqual({ plan: 'Fireball', words: '“Hi”' });
  const rubbish = decisionOf(0, { moves: [], reply: 'File "/home/Ann Lee/bot/a.py", see http://gpu.test/x' });
  expect(thoughtOf([rubbish], []).plan).toBe('File "a.py", see');
  expect(thoughtOf([rubbish], [{ when: 'far', moves: 'Fireball', latest: true }]).plan).toBe('When far: Fireball');
});

test('the stage takes the closest match, stays while leads swing, and shows the standings after it', () => {
  const running = (leads) => Object.entries(leads).map(([id, lead]) => ({ id, lead }));
  let scene = nextScene(
    { kind: 'standings', since: 0 },
    running({ a: 0.4, b: 0.1, c: null }),
    HOLD_MS.standings,
    false,
  );
  const after = (ms, leads) => {
    scene = nextScene(scene, running(leads), scene.since + ms, false);
    return `${scene.kind} ${scene.match?.id ?? ''}`.trim();
  };
  expect(after(HOLD_MS.match - 1, { a: 0, b: 0.9 })).toBe('match b');
  expect(after(HOLD_MS.match, { a: 0, b: 0.4 })).toBe('match b');
  expect(after(HOLD_MS.match, { a: 0, b: 0.9 })).toBe('match a');
  expect(after(1, { b: 0.9 })).toBe('result a');
  expect(after(HOLD_MS.result, { b: 0.9 })).toBe('standings');
  expect(after(HOLD_MS.standings - 1, { b: 0.9 })).toBe('standings');
  expect(after(HOLD_MS.standings, { c: null })).toBe('standings');
});
