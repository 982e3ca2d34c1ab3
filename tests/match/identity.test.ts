import { resolve } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { withDistinctNames } from '../../src/main/league/distinct-names';
import { identify } from '../../src/main/match/identity';
import { UsageError } from '../../src/shared/errors';
import { BOT_VERSIONS } from '../../src/shared/fighter';
import { parseSpec } from '../../src/shared/fighter-spec';
import { DEFAULT_PROMPT, DEFAULT_TURN } from '../../src/shared/prompts/shipped';

test.each([
  ['bedrock:us.amazon.nova-micro-v1:0', { provider: 'bedrock', model: 'us.amazon.nova-micro-v1:0', view: 'text' }],
  ['openai:gpt-5.4-mini:vision', { provider: 'openai', model: 'gpt-5.4-mini', view: 'vision' }],
  [' Ollama:qwen3:4b:TEXT ', { provider: 'ollama', model: 'qwen3:4b', view: 'text' }],
  [
    'custom:a@b@http://127.0.0.1:8080/v1/:vision',
    { model: 'a@b', baseUrl: 'http://127.0.0.1:8080/v1', view: 'vision' },
  ],
  ['BOT:Master', { kind: 'bot', bot: 'master' }],
])('reads %j', (text, spec) => expect(parseSpec(text)).toMatchObject(spec));

test.each(['', 'gpt', 'openai:', 'openai::vision', 'bot:ryu', 'custom:model', 'custom:m@ftp://host', 'a:b\nc'])(
  'refuses %j as bad usage',
  (text) => expect(() => parseSpec(text)).toThrow(UsageError),
);

test.each(['http://me:hunter2@127.0.0.1/v1', 'http://127.0.0.1/v1?key=hunter2'])('keeps the secret of %j', (url) => {
  expect(() => parseSpec(`custom:model@${url}`)).toThrow(/^(?!.*hunter2).*password/);
});

test('a model is one fighter however it is spelled, and is named as typed', () => {
  const plain = identify({ spec: 'openai:gpt' });
  const prompt = { label: 'copy', source: `${DEFAULT_PROMPT.source.replaceAll('\n', '\r\n')}\r\n` };
  const respelled = identify({ spec: 'OpenAI:gpt:text', prompt, sampling: { temperature: 0.7 } });
  expect(respelled.key).toBe(plain.key);
  expect([plain.name, respelled.name]).toEqual(['openai:gpt', 'OpenAI:gpt:text']);
});

test('another prompt, view or setting makes another fighter, with another name', () => {
  const identities = [
    { spec: 'openai:gpt' },
    { spec: 'openai:gpt:vision' },
    { spec: 'openai:gpt', prompt: { label: 'mine v1', source: 'Win.' } },
    { spec: 'openai:gpt', sampling: { temperature: 0 } },
    { spec: 'openai:gpt', sampling: { maxTokens: 64 } },
    { spec: 'openai:gpt', sampling: { reasoning: 'low' } },
  ].map(identify);
  expect(new Set(identities.map(({ key }) => key)).size).toBe(identities.length);
  expect(new Set(identities.map(({ name }) => name)).size).toBe(identities.length);
});

test('a model file is known by where it is, and can be fielded again from any folder', () => {
  const relative = identify({ spec: 'local:./model.gguf' });
  expect(relative.key).toBe(identify({ spec: `local:${resolve('model.gguf')}` }).key);
  expect(relative.entry.spec).toBe(`local:${resolve('model.gguf')}`);
  expect(identify(relative.entry).name).toBe('local:./model.gguf');
});

test('a short prompt is another fighter once the turn that it inherits changes', () => {
  const withTurn = (source, inheritedTurn) =>
    identify({ spec: 'openai:gpt', prompt: { label: 'mine', source, inheritedTurn } });
  expect(withTurn('Win.', undefined).entry.prompt.inheritedTurn).toBe(DEFAULT_TURN);
  const changed = withTurn('Win.', 'Your move.');
  expect(changed.key).not.toBe(withTurn('Win.', undefined).key);
  expect(identify(changed.entry)).toEqual(changed);
  const whole = 'Win.\n=== turn ===\nGo.';
  expect(withTurn(whole, 'Your move.')).toEqual(withTurn(whole, undefined));
});

test('a new version of a bot is another fighter, told apart on a board', () => {
  const before = identify({ spec: 'bot:idle' });
  onTestFinished(() => void Object.assign(BOT_VERSIONS, { idle: before.version }));
  Object.assign(BOT_VERSIONS, { idle: 99 });
  const after = identify({ spec: 'bot:idle' });
  expect(after.key).not.toBe(before.key);
  expect(withDistinctNames([before, after])[1].name).toBe('bot:idle (version 99)');
});

test('a bot cannot take a name that would pass for a model', () => {
  expect(identify({ spec: 'bot:master', nickname: 'GPT' }).name).toBe('bot:master');
});

test('any text is either a fighter that can be fielded again, or bad usage', () => {
  const words = [
    'custom',
    'bot',
    'human',
    'local',
    'openai',
    ':',
    ':',
    '@',
    'http://',
    '[',
    'vision',
    'text',
    '/',
    ' ',
  ];
  const text = fc.array(fc.oneof(fc.constantFrom(...words), fc.constantFrom(...words), fc.string({ unit: 'binary' })));
  const property = fc.property(fc.constantFrom('', 'custom:', 'local:', 'human:'), text, (prefix, pieces) => {
    let identity;
    try {
      identity = identify({ spec: prefix + pieces.join('') });
    } catch (error) {
      return void expect(error).toBeInstanceOf(UsageError);
    }
    expect(identify(identity.entry)).toMatchObject({ key: identity.key, name: identity.name });
  });
  fc.assert(property, { seed: 11, numRuns: 3000 });
});
