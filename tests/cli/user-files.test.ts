import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { openPreferences } from '../../src/main/desktop/preferences';
import { providerOf } from '../../src/main/models/providers';
import { refuseKeyInUrl } from '../../src/main/models/url-keys';
import { readSettings } from '../../src/main/settings-file';
import { testApp } from '../support/app';
import { ringside } from '../support/cli';
import { tempFolder } from '../support/environment';
import { FAKE_KEY, type FakeProvider, startFakeProvider } from '../support/fake-provider';

const QUICK = ['--clock', 'paused', '--rounds', '1', '--round-seconds', '5'];
let fake: FakeProvider;

beforeAll(async () => {
  fake = await startFakeProvider();
});
beforeEach(() => void fake.requests.splice(0));
afterAll(() => fake.close());

function folderWith(files: Record<string, string | Buffer>) {
  const home = tempFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, name), content);
  return home;
}
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');
const settingsText = (home: string) => readFileSync(join(home, 'settings.json'), 'utf8');

describe('settings.json', () => {
  test.each([
    ['{"matchBudgetUsd": 0.1,}', 'not JSON'],
    ['', 'not JSON'],
    ['[1]', 'not one JSON object'],
    ['null', 'not one JSON object'],
    ['{"matchBudgetUsd": "0.1"}', 'matchBudgetUsd cannot be used'],
    ['{"matchTokenCap": 5}', 'matchTokenCap cannot be used'],
    ['{"matchBudgetUSD": 0.1}', 'did you mean matchBudgetUsd'],
    ['{"booth_budget": "one"}', 'did you mean boothBudgetUsd'],
    ['{"limits": {"matchBudgetUsd": 0.1}}', '"limits" is not a setting'],
  ])('%s may hide a limit, and is left as it is', (text, cause) => {
    const home = folderWith({ 'settings.json': text });
    expect(readSettings(home).settings.unreadableLimit?.message).toContain(cause);
    expect([readdirSync(home), settingsText(home)]).toEqual([['settings.json'], text]);
  });

  test.each(['"volume": "loud"', '"volum": 1', '"//": "my limits"'])('%s stops nothing', (member) => {
    const { settings } = readSettings(folderWith({ 'settings.json': `{${member}, "matchBudgetUsd": 0.5}` }));
    expect([settings.matchBudgetUsd, settings.unreadableLimit]).toEqual([0.5, undefined]);
  });

  test.each(['{"videoQuotaMb": "9000"}', '{"videoQuotaMB": 9000}', '{"videoQuotaMb": 9000,}'])(
    '%s removes no video, even once the limits are accepted',
    (text) => {
      const preferences = openPreferences(folderWith({ 'settings.json': text }));
      expect(preferences.notice.message).toContain('every video is kept');
      expect(preferences.get().videoQuotaMb).toBe(1_000_000);
      expect(preferences.update({ unreadableLimit: null }).videoQuotaMb).toBe(1_000_000);
      expect(preferences.update({ videoQuotaMb: 50 }).videoQuotaMb).toBe(50);
    },
  );

  test('an unreadable limit stops paid models every time, and free ones play on', async () => {
    const options = { home: folderWith({ 'settings.json': '{"matchBudgetUSD": 0.1}' }), env: fake.env };
    for (const command of ['fight', 'tournament']) {
      const { status, stderr } = await ringside([command, 'openai:gpt-4.1-mini', 'bot:idle', ...QUICK], options);
      expect([status, fake.requests.length]).toEqual([1, 0]);
      expect(stderr).toContain('did you mean matchBudgetUsd');
    }
    expect((await ringside(['fight', 'llamacpp:model', 'bot:idle', ...QUICK], options)).status).toBe(0);
  });

  test.each([Buffer.from('\ufeff{"matchBudgetUsd": 0.1}'), utf16('{"matchBudgetUsd": 0.1}')])(
    'with a byte order mark it is read and changed (%#)',
    (bytes) => {
      const home = folderWith({ 'settings.json': bytes });
      expect(openPreferences(home).update({ muted: true })).toMatchObject({ matchBudgetUsd: 0.1, muted: true });
      expect(readdirSync(home)).toEqual(['settings.json']);
    },
  );

  test('another change neither lifts the stop nor loses what was written, and a correction lifts it', () => {
    const home = folderWith({ 'settings.json': '{"matchBudgetUsd": "0.1"}' });
    const preferences = openPreferences(home);
    expect(preferences.update({ muted: true }).unreadableLimit).toBeTruthy();
    expect(JSON.parse(settingsText(home))).toEqual({ matchBudgetUsd: '0.1', muted: true });
    writeFileSync(join(home, 'settings.json'), '{"matchBudgetUsd": 0.1,}');
    expect(() => preferences.update({ muted: false })).toThrow('not JSON');
    writeFileSync(join(home, 'settings.json'), '{"matchBudgetUsd": 0.1}');
    expect([preferences.get().matchBudgetUsd, preferences.get().unreadableLimit]).toEqual([0.1, undefined]);
  });
});

describe('.env', () => {
  test("PowerShell's files are read, and a line of spaces loses nothing", async () => {
    const home = folderWith({
      '.env': utf16(`A=1\r\n  \r\nCUSTOM_API_KEY=${FAKE_KEY}\r\n`),
      'mine.txt': utf16('Só rasteira.').swap16(),
    });
    await ringside(['fight', fake.spec(), 'bot:idle', '--prompt', 'mine.txt', ...QUICK], { home });
    expect(fake.requests[0]).toMatchObject({
      system: 'Só rasteira.',
      headers: { authorization: `Bearer ${FAKE_KEY}` },
    });
  });

  test("its address gets its own key, and never the shell's", async () => {
    const fight = (dotEnv: string) =>
      ringside(['fight', 'openai:gpt-4.1-mini', 'bot:idle', ...QUICK], {
        home: folderWith({ '.env': `OPENAI_BASE_URL=${fake.env.OPENAI_BASE_URL}\n${dotEnv}` }),
        env: { OPENAI_BASE_URL: undefined, OPENAI_API_KEY: FAKE_KEY },
      });
    const refused = await fight('OPENAI_API_KEY=another\nRINGSIDE_FROM_DOT_ENV=OPENAI_API_KEY');
    expect(refused.stdout + refused.stderr).toMatch(/OPENAI_BASE_URL in .*\.env .* OPENAI_API_KEY from the shell/);
    expect([refused.status, fake.requests.length]).toEqual([1, 0]);
    expect((await fight(`OPENAI_API_KEY=${FAKE_KEY}`)).status).toBe(0);
  });

  test.each([
    ['ollama', 'OLLAMA_HOST', true, { OLLAMA_API_KEY: FAKE_KEY }],
    ['ollama', 'OLLAMA_HOST', false, {}],
    ['groq', 'https_proxy', true, { https_proxy: 'FAKE' }],
    ['groq', 'OPENAI_BASE_URL', false, {}],
    ['gemini', 'GEMINI_BASE_URL GOOGLE_API_KEY', true, { GOOGLE_API_KEY: FAKE_KEY }],
    ['bedrock', 'AWS_ENDPOINT_URL_BEDROCK', true, {}],
    ['bedrock', 'AWS_ENDPOINT_URL AWS_SECRET_ACCESS_KEY', false, {}],
    ['bedrock', 'AWS_ENDPOINT_URL AWS_SECRET_ACCESS_KEY', true, { AWS_SESSION_TOKEN: FAKE_KEY }],
    ['bedrock', 'AWS_CONFIG_FILE AWS_SECRET_ACCESS_KEY', true, { AWS_PROFILE: 'work' }],
    ['bedrock', 'AWS_ENDPOINT_URL_BEDROCK_RUNTIME', true, { AWS_BEARER_TOKEN_BEDROCK: FAKE_KEY }],
  ])('listing %s, when it gives %s, is refused: %s', async (provider, names, refused, more) => {
    const env = {
      ...fake.env,
      ...more,
      RINGSIDE_FROM_DOT_ENV: names,
      ...('https_proxy' in more && { https_proxy: fake.url }),
    };
    const { models, close } = await testApp({ env });
    const listing = models.fetchListing(models.endpoint(providerOf(provider), null)).finally(close);
    if (refused) await expect(listing).rejects.toThrow('so nothing was sent');
    else expect((await listing).length).toBeGreaterThan(0);
  });
});

describe('a custom URL', () => {
  test.each([
    '/sk-hunter2hunter2/v1',
    '/v1/0123456789abcdef0123456789abcdef',
    '/key/hunter2/v1',
    '/3f2b8c1e-9a4d-4e7b-8c2f-1a2b3c4d5e6f/v1',
    '/aZ3-kQ9x_Lm2Tb7-Wc4Rn/v1',
  ])('%s is refused, and not quoted', (path) => {
    expect(() => refuseKeyInUrl(`https://example.test${path}`)).toThrow(/^(?!.*(hunter2|v1)).*hold a key/);
  });

  test.each([
    'https://example.test/key/KEY/v1',
    'https://example.test/models/Meta-Llama-3.1-70B-Instruct-Q4_K_M/v1',
    'https://example.test/openai/deployments/gpt4ominiproduction2',
    'https://api.cloudflare.com/client/v4/accounts/0123456789abcdef0123456789abcdef/ai/v1',
    'https://api.runpod.ai/v2/k3j2h4g5f6d7s8/openai/v1',
  ])('%s holds no key', (url) => expect(() => refuseKeyInUrl(url)).not.toThrow());

  test('KEY in its path is sent as the key, which is never stored', async () => {
    const home = tempFolder();
    const gateway = createServer((request, response) => {
      const allowed = request.resume().url === '/opensesame/v1/chat/completions';
      response.writeHead(allowed ? 200 : 401, { 'content-type': 'text/event-stream' });
      response.end('data: {"choices": [{"delta": {"content": "- Fireball"}}]}\n\ndata: [DONE]\n\n');
    });
    await once(gateway.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void gateway.close());
    const url = `http://127.0.0.1:${gateway.address().port}`;
    const options = { home, env: { CUSTOM_API_KEY: 'opensesame' } };
    const fight = (part: string) =>
      ringside(['fight', `custom:model@${url}/${part}/v1`, 'bot:idle', ...QUICK, '--json'], options);
    const [refused, played] = [await fight('opensesame'), await fight('KEY')];
    expect([refused.status, played.status]).toEqual([2, 0]);
    const files = readdirSync(home, { withFileTypes: true }).filter((entry) => entry.isFile());
    const stored = files.map(({ name }) => readFileSync(join(home, name), 'latin1'));
    expect([refused.stdout, refused.stderr, played.stdout, played.stderr, ...stored].join()).not.toContain(
      'opensesame',
    );
  });
});
