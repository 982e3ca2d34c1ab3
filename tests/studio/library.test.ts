import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { UsageError } from '../../src/shared/errors';
import { CLASSIC_PROMPT, DEFAULT_PROMPT } from '../../src/shared/prompts/shipped';
import { tempFolder, testApp } from '../support/app';

async function library(home = tempFolder()) {
  const app = await testApp({ home });
  onTestFinished(app.close);
  return app.promptStore;
}

function fileOf(name, content) {
  const path = join(tempFolder(), name);
  writeFileSync(path, content);
  return path;
}

test('starts with the shipped prompts, which cannot be changed', async () => {
  const prompts = await library();
  expect(prompts.list().map(({ name }) => name)).toEqual([
    'default',
    'classic',
    'orders',
    'rushdown',
    'zoner',
    'counter-puncher',
  ]);
  await expect(prompts.save('default', 'x')).rejects.toThrow('cannot be changed');
  await expect(prompts.rename('zoner', 'mine')).rejects.toThrow('cannot be changed');
  await expect(prompts.remove('classic')).rejects.toThrow('cannot be changed');
  expect(prompts.find('Classic')).toEqual(CLASSIC_PROMPT);
});

test('each save adds a version and leaves the earlier ones as they were', async () => {
  const prompts = await library();
  await prompts.create('Mine', 'one', DEFAULT_PROMPT);
  for (const source of ['two', 'two', 'one']) await prompts.save('mine', source);

  const { latest, earlier } = prompts.open('mine');
  expect([latest, ...earlier].map(({ label, source }) => [label, source])).toEqual([
    ['Mine v3', 'one'],
    ['Mine v2', 'two'],
    ['Mine v1', 'one'],
    ['default', DEFAULT_PROMPT.source],
  ]);
  expect(['mine', 'MINE V2', 'mine v4', 'mine v0'].map((label) => prompts.find(label)?.label)).toEqual([
    'Mine v3',
    'Mine v2',
    undefined,
    undefined,
  ]);
});

test('any text is stored exactly', async () => {
  const prompts = await library();
  const source = '\uFEFF昇龍拳\r\nضربة\r🥊\n\0\ud800 ';
  await prompts.create('名前', source, null);
  await prompts.setDraft('名前', `${source}!`);
  expect(prompts.open('名前')).toMatchObject({ latest: { source }, draft: `${source}!` });
});

test('a draft is there for the next program, follows a rename, and ends when it is saved', async () => {
  const home = tempFolder();
  const first = await library(home);
  await first.create('mine', 'one', null);
  await first.setDraft('mine', 'draft');
  await first.setDraft('default', 'of a shipped one');

  const second = await library(home);
  await second.rename('mine', 'ours');
  expect([second.open('ours').draft, second.open('default').draft]).toEqual(['draft', 'of a shipped one']);
  await second.save('ours', 'an older text');
  expect(second.open('ours').draft).toBe('draft');
  await second.save('ours', 'draft');
  expect(second.open('ours')).toMatchObject({ draft: null, latest: { label: 'ours v3' } });
});

test('a deleted prompt leaves nothing to a new one of its name', async () => {
  const prompts = await library();
  await prompts.create('mine', 'one', null);
  await prompts.setDraft('mine', 'draft');
  await prompts.remove('mine');
  await prompts.create('mine', 'new', null);
  expect(prompts.open('mine')).toMatchObject({ latest: { label: 'mine v1' }, earlier: [], draft: null });
});

test('a name that is taken, empty or like a label is refused', async () => {
  const prompts = await library();
  await prompts.create('mine', 'one', null);
  await prompts.create('other', 'two', null);
  await expect(prompts.create(' MINE ', 'x', null)).rejects.toThrow('already');
  await expect(prompts.create('Default', 'x', null)).rejects.toThrow('already');
  await expect(prompts.rename('other', 'mine')).rejects.toThrow('already');
  await expect(prompts.create(' ', 'x', null)).rejects.toThrow('one line');
  await expect(prompts.create('new v2', 'x', null)).rejects.toThrow('version number');
  expect(await prompts.rename('mine', 'Mine')).toBe('Mine');
});

test('an import takes a free name and never replaces a prompt', async () => {
  const prompts = await library();
  const path = fileOf('zoner v3.txt', '\uFEFFKeep away.\r\n{{ typo }}');
  expect([await prompts.importFile(path), await prompts.importFile(path)]).toEqual(['zoner 2', 'zoner 3']);
  expect(prompts.find('zoner 2')?.source).toBe('Keep away.\r\n{{ typo }}');
});

test('--prompt takes a file or a label, and says what is wrong with anything else', async () => {
  const prompts = await library();
  expect(await prompts.resolve(fileOf('bold.txt', 'Be bold.'))).toEqual({ label: 'bold', source: 'Be bold.' });
  expect(await prompts.resolve('classic')).toEqual(CLASSIC_PROMPT);
  const wide = fileOf('wide.txt', Buffer.from('\uFEFFBe bold.', 'utf16le'));
  expect((await prompts.resolve(wide)).source).toBe('Be bold.');
  for (const [typed, message] of [
    ['clasic', 'No file or prompt'],
    ['Be bold. '.repeat(50), 'No file or prompt'],
    [tempFolder(), 'No file or prompt'],
    [fileOf('typo.txt', 'a\n{{ helth }}'), '"typo", line 2'],
    [fileOf('empty.txt', ''), 'empty'],
    [fileOf('latin.txt', Buffer.from('Sé audaz.', 'latin1')), 'not UTF-8'],
    [fileOf('huge.txt', '龍'.repeat(1_000_000)), 'more than 100,000'],
  ]) {
    const error = await prompts.resolve(typed).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toContain(message);
  }
});
