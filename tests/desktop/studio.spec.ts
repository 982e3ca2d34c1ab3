import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chooseFile, expect, expectAccessible, goTo, resize, shot, test } from '../support/desktop';
import { startFakeProvider } from '../support/fake-provider';
import { pickFighter } from '../support/picker';
import { replyFromText } from '../support/prompt-reader';

let fake;
test.beforeEach(async () => {
  fake = await startFakeProvider();
});
test.afterEach(() => fake.close());

/** For tests that hold a reply back. */
const PATIENT = { settings: { firstTokenTimeoutSeconds: 120 } };

const button = (page, name) => page.getByRole('button', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name }).click();
const editorOf = (page) => page.getByRole('textbox', { name: 'Prompt text' });

async function prepend(page, text) {
  await editorOf(page).focus();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.insertText(text);
}

async function choose(page, item) {
  await button(page, 'More for this prompt').click();
  await page.getByRole('menuitem', { name: item }).click();
}

async function look({ app, page }, name) {
  await expectAccessible(page);
  await shot(page, `studio-${name}`);
  const size = await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize());
  await resize(app, 960, 640);
  await page.waitForFunction(() => innerWidth <= 960);
  await shot(page, `studio-${name}-small`);
  await resize(app, ...size);
  await page.waitForFunction(() => innerWidth > 960);
}

const shortFight = (entries, changes) => ({
  ...{ game: 'dojo', clock: 'paused', rounds: 1, roundSeconds: 3, superArt: 3, seed: 1, speed: 1 },
  entries,
  ...changes,
});

test('an edit mid-fight reaches the next request, and leaves the match unrated', async ({ launch }) => {
  const desktop = await launch(PATIENT);
  const { page, invoke } = desktop;
  // The paused clock waits for this reply, so the match cannot end before the edit.
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  fake.reply = async ({ index }) => {
    if (index === 1) await held;
    return '- Low Punch\n';
  };
  await page.evaluate(
    (state) => localStorage.setItem('lobby', JSON.stringify({ state, version: 0 })),
    shortFight([{ spec: fake.spec('tiny') }, { spec: 'bot:idle' }]),
  );
  await page.reload();
  await button(page, 'Start fight').click();
  await page.getByRole('button', { name: 'Edit prompt' }).click();
  await expect.poll(() => fake.requests.length).toBe(2);

  await prepend(page, '{{ helth }} ');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('button', { name: /^Apply/ })).toBeDisabled();
  await page.keyboard.press('ControlOrMeta+z');
  await prepend(page, 'Kick often. ');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByText('Prompt changed to default, edit 1')).toBeVisible();
  await look(desktop, 'dock');

  release();
  await expect(page.getByText('The fight is over')).toBeVisible();
  expect(fake.requests.slice(1, 3).map(({ system }) => system.slice(0, 11))).toEqual(['You control', 'Kick often.']);
  const { matches } = await invoke('matches.list', { offset: 0, limit: 10 });
  expect(matches).toMatchObject([{ rated: false, voidCause: null, reason: 'A prompt was changed mid-fight.' }]);

  await button(page, 'Save').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Saved my default v1')).toBeVisible();
  expect((await invoke('prompts.find', { label: 'my default' })).source).toBe(
    `Kick often. ${(await invoke('prompts.find', { label: 'default' })).source}`,
  );
  const sent = fake.requests.length;
  await button(page, 'Rematch').click();
  await expect.poll(() => fake.requests[sent]?.system).toMatch(/^Kick often/);
});

test('two models on one prompt are edited apart', async ({ launch }) => {
  const { page, invoke } = await launch();
  const entries = [{ spec: fake.spec('amber') }, { spec: fake.spec('blue') }];
  await invoke('fight.start', shortFight(entries, { rounds: 'endless' }));
  await page.reload();
  await button(page, 'Edit prompt').click();
  for (const corner of ['Amber', 'Blue']) {
    await page.getByRole('radio', { name: corner }).click();
    await prepend(page, `${corner}. `);
    await page.getByRole('button', { name: /^Apply/ }).click();
    const latest = () => fake.requests.findLast(({ model }) => model === corner.toLowerCase()).system;
    await expect.poll(latest).toMatch(new RegExp(`^${corner}. You control`));
  }
  await page.getByRole('radio', { name: 'Amber' }).click();
  await expect(editorOf(page)).toContainText(/^Amber. You control/);
  await expect(page.getByText('The fighter is using this text.')).toBeVisible();
});

test('the editor explains, previews and keeps a draft through a crash', async ({ launch }) => {
  const first = await launch();
  let { page } = first;
  await goTo(page, 'Studio');
  await button(page, 'Fireball coming').click();
  await expect(page.getByRole('textbox', { name: 'Turn' })).toHaveValue(/A fireball is coming/);
  await look(first, 'preview');

  await prepend(page, '{{ me.helth }}');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('helth');
  await expect(page.getByLabel('Problems', { exact: true })).toContainText(
    'Line 1: Unknown property "helth". Did you mean "health"?',
  );
  await expect(button(page, 'Save')).toBeDisabled();
  await look(first, 'problem');

  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.type('{{ opponent.hea');
  await expect(page.getByRole('option', { name: /health.*From 160/ })).toBeVisible();
  await shot(page, 'studio-completion');
  await page.keyboard.type('lth }} 昇龍拳 ');
  await expect(page.getByRole('textbox', { name: 'System' })).toHaveValue(/^160 昇龍拳 You control/);

  await expect
    .poll(async () => (await first.invoke('prompts.open', { name: 'default' })).draft)
    .toContain('昇龍拳 You');
  const crashed = once(first.app.process(), 'exit');
  first.app.process().kill('SIGKILL');
  await crashed;
  ({ page } = await launch({ home: first.home }));
  await goTo(page, 'Studio');
  await expect(editorOf(page)).toContainText('{{ opponent.health }} 昇龍拳 You control');
});

test('a prompt is imported, versioned, restored, renamed and exported with its line ends', async ({ launch }) => {
  const desktop = await launch();
  const { app, page, home } = desktop;
  const opened = page.getByLabel('Open prompt').locator('option:checked');
  const text = 'Sé audaz.\r\n=== turn ===\r\n{{ range }}\n';
  writeFileSync(join(home, 'bold.txt'), text);
  await goTo(page, 'Studio');
  await chooseFile(app, join(home, 'bold.txt'));
  await choose(page, 'Import a file');
  await expect(opened).toHaveText('bold v1');

  await prepend(page, 'Kick.\n');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(opened).toHaveText('bold v2');
  await chooseFile(app, join(home, 'out.txt'));
  await choose(page, 'Export as a file');
  await expect(page.getByText(/^Wrote/)).toBeVisible();
  expect(readFileSync(join(home, 'out.txt'), 'utf8')).toBe(`Kick.\r\n${text}`);

  await tab(page, 'History');
  await expect(page.locator('.cm-changedLine')).toHaveText('Kick.');
  await look(desktop, 'history');
  await button(page, 'Restore').click();
  await expect(opened).toHaveText('bold v3');
  await expect(editorOf(page)).not.toContainText('Kick.');

  await prepend(page, 'Draft. ');
  await choose(page, 'Rename');
  await page.getByLabel('Name', { exact: true }).fill('zoner');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('already a prompt');
  await page.getByLabel('Name', { exact: true }).fill('brave');
  await page.keyboard.press('Enter');
  await expect(opened).toHaveText('brave v3 · unsaved draft');

  await choose(page, 'Duplicate');
  await button(page, 'Duplicate').click();
  await expect(opened).toHaveText('brave 2 v1');
  await choose(page, 'Delete');
  await button(page, 'Delete').click();
  await expect(page.getByLabel('Open prompt').getByRole('option')).toHaveCount(7);
});

test('a draft is tried beside the previous version, in a stored situation too, and then spars', async ({ launch }) => {
  const desktop = await launch({ env: fake.env });
  const { page, invoke } = desktop;
  await invoke('fight.start', shortFight([{ spec: 'bot:rushdown' }, { spec: fake.spec('tiny') }]));
  await expect.poll(() => invoke('studio.modelMatches')).toHaveLength(1);
  await goTo(page, 'Studio');
  await button(page, 'From a match…').click();
  await expect(page.getByRole('img', { name: 'The moment of this decision' })).toBeVisible();
  await look(desktop, 'decision');
  await button(page, 'Use this decision').click();
  await expect(page.getByRole('textbox', { name: 'Turn' })).toHaveValue(fake.requests[1].turn);

  await tab(page, 'Drills');
  await look(desktop, 'no-model');
  await pickFighter(page, 'Choose a model', 'openai:gpt-4o-mini');
  await pickFighter(page, 'Add a model', fake.spec('locked'));
  await prepend(page, 'Dance. ');
  await look(desktop, 'try-empty');
  fake.reply = ({ model, system }) => {
    if (model === 'locked') return { fault: 'unauthorized' };
    return system.startsWith('Dance') ? '- Moonwalk\n- Sweep\n- Fireball\n' : '- Block\n- Medium Kick\n';
  };
  await page.getByRole('radio', { name: 'One situation' }).click();
  await button(page, 'Send').click();
  await expect(page.getByRole('row', { name: /From a match/ }).getByRole('cell')).toHaveText([
    /Sweep.*Moonwalk.*ms/s,
    /Block/,
  ]);
  await expect(page.getByRole('alert')).toBeVisible();
  await look(desktop, 'try');
  await tab(page, 'Preview');
  await expect(page.getByText(/^≈\$0\.0/)).toBeVisible();

  const before = fake.requests.length;
  await button(page, 'Spar').click();
  await page.getByRole('menuitem', { name: /bot:idle/ }).click();
  await expect(page.getByRole('region', { name: 'Prompt editor' })).toContainText('Dance. You control');
  await expect.poll(() => fake.requests[before]?.system).toMatch(/^Dance/);
  await expect(page.getByText('The fighter is using this text.')).toBeVisible();
  await prepend(page, 'Spin. ');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect.poll(() => fake.requests.at(-1).system).toMatch(/^Spin\. Dance/);
});

test('one press drills two models on a draft and the version before, and shows each miss', async ({ launch }) => {
  const desktop = await launch({ env: fake.env });
  const { page } = desktop;
  fake.reply = ({ model, system, turn }) =>
    model === 'gpt-4o-mini' && system.startsWith('Read') ? replyFromText(system, turn) : '- Sweep\n- Block\n';
  await goTo(page, 'Studio');
  await tab(page, 'Drills');
  await pickFighter(page, 'Choose a model', 'openai:gpt-4o-mini');
  await pickFighter(page, 'Add a model', fake.spec('tiny'));
  await prepend(page, 'Read the fight. ');
  await expect(page.getByText(/^476 requests, about \$/)).toBeVisible();
  await look(desktop, 'drills-empty');
  await button(page, 'Run the drills').click();
  await expect(page.getByRole('row', { name: /^Score/ }).getByRole('cell')).toHaveText([/Better/, /Within chance/], {
    timeout: 60_000,
  });
  await expect(page.getByText(/^238 requests/)).toBeVisible();

  await page
    .getByRole('row', { name: /^Anti-air/ })
    .getByRole('button')
    .last()
    .click();
  const miss = page.getByRole('article', { name: 'Anti-air' }).first();
  await expect(miss).toContainText(/Played\s*Sweep\s*Right.*Megapunch/s);
  await expect(miss.getByRole('img')).toBeVisible();
  await look(desktop, 'drills');
  await button(page, 'Show the coach').click();
  await expect(page.getByLabel('Fighter').locator('option:checked')).toHaveText(/tiny.*draft/);

  await goTo(page, 'Insights');
  await expect(page.getByRole('table', { name: 'Skills' }).getByRole('row')).toHaveCount(5);
  await look(desktop, 'skills');
});

test('the coach proposes a change, and one click duels it against the original', async ({ launch }) => {
  // With its slots given, the server is not measured, and the replies that are held back are those of matches.
  const desktop = await launch({ ...PATIENT, env: { CUSTOM_NUM_PARALLEL: '24' } });
  const { page, invoke } = desktop;
  const { source } = await invoke('prompts.find', { label: 'default' });
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  let heldFrom = Number.POSITIVE_INFINITY;
  fake.reply = async ({ model, system, index }) => {
    if (model === 'coach') return `It never attacks from afar.\n<prompt>\nThrow fireballs. ${source}</prompt>`;
    if (index >= heldFrom) await held;
    return (system.startsWith('Throw') ? '- Fireball\n' : '- Low Punch\n').repeat(6);
  };
  await goTo(page, 'Studio');
  await tab(page, 'Coach');
  await expect(page.getByText('Nothing to coach yet')).toBeVisible();
  await invoke('fight.start', shortFight([{ spec: fake.spec('tiny') }, { spec: 'bot:zoner' }]));
  await pickFighter(page, 'Coach', fake.spec('coach'));
  await look(desktop, 'coach');
  await button(page, 'Ask the coach').click();
  await expect(page.locator('.cm-changedText')).toContainText('Throw fireballs.');
  await look(desktop, 'proposal');

  heldFrom = fake.served + 40;
  await button(page, 'Duel the original').click();
  await expect(page.getByRole('button', { name: /^Watch/ }).first()).toBeVisible();
  await look(desktop, 'duel-running');
  await page
    .getByRole('button', { name: /^Watch/ })
    .first()
    .click();
  await button(page, 'Stop watching').click();
  await expect(page.getByRole('region', { name: 'Duel' })).toBeVisible();
  release();
  await expect(page.getByRole('heading', { name: 'B (default coached) is stronger' })).toBeVisible();
  await expect(button(page, 'New duel')).toBeVisible();
  await look(desktop, 'duel-result');
  expect(await invoke('prompts.list')).toHaveLength(6);

  await button(page, 'New duel').click();
  await pickFighter(page, 'Model', fake.spec('tiny'));
  await expect(page.getByText(/^At most 120 matches/)).toBeVisible();
  await look(desktop, 'duel-form');
  await page.getByLabel('Version A').selectOption('default');
  await expect(page.getByRole('alert')).toContainText('same text');
  await expect(button(page, 'Start duel')).toBeDisabled();
});
