import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ModelLibrary } from '../../src/main/models/local/library';
import { requireSystem } from '../../src/main/models/local/system-needs';
import { tempFolder, testEnv } from '../support/environment';

vi.mock('node:os', async (original) => ({ ...(await original()), release: () => '22.6.0' }));

test('macOS 13 is told before anything is downloaded, and 14 passes', async () => {
  const home = tempFolder();
  const library = new ModelLibrary({ home, env: await testEnv(home), log() {} });
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  onTestFinished(() => platform.mockRestore());
  await expect(library.download('qwen2.5-0.5b')).rejects.toThrow('needs macOS 14');
  expect(library.list()[0].download).toMatchObject({ state: 'stopped', receivedBytes: 0 });
  expect(() => requireSystem({}, { platform: 'darwin', arch: 'arm64', release: '23.0.0' })).not.toThrow();
});

test('Windows needs every library of the Visual C++ runtime', () => {
  const folder = tempFolder();
  const check = () =>
    requireSystem({ SystemRoot: folder, PATH: folder }, { platform: 'win32', arch: 'x64', release: '' });
  for (const library of ['msvcp140.dll', 'vcruntime140.dll', 'vcruntime140_1.dll']) {
    expect(check).toThrow('Visual C++');
    writeFileSync(join(folder, library), '');
  }
  expect(check).not.toThrow();
});
