import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PREFACE = `# Third-party notices

Ringside includes the software below. The notices of Electron and Chromium are in LICENSES.chromium.html.
The binaries of node-llama-cpp hold llama.cpp and ggml (copyright The ggml authors, MIT licence).
Those of @napi-rs/canvas hold Skia (copyright Google, BSD 3-clause licence).`;

/** The licences of what the build bundled, and of each package installed beside it. */
export function thirdPartyNotices(appFolder) {
  const bundled = ['main', 'renderer'].map((part) => readFileSync(join(appFolder, 'out', part, 'licenses.md'), 'utf8'));
  const { packages } = JSON.parse(readFileSync(join(appFolder, 'package-lock.json'), 'utf8'));
  const installed = Object.keys(packages)
    .filter((path) => path !== '' && existsSync(join(appFolder, path)))
    .map((path) => noticeOf(join(appFolder, path)));
  return [PREFACE, ...bundled, '# Installed packages', ...new Set(installed)].join('\n\n');
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|notice|copying)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  return [`## ${name} - ${version}${license ? ` (${license})` : ''}`, ...texts].join('\n\n');
}
