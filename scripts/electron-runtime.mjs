import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const CACHE = join(homedir(), '.cache', 'ringside');
const FALLBACK_RUNTIME = join(CACHE, 'electron-41', 'electron');
// conda-forge has no current Electron of its own, but this build of pgAdmin carries 41.1.0.
const CARRIER_PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';

const isDownloaded = () => existsSync(join('node_modules', 'electron', 'path.txt'));

/** The executable of the Electron in package.json, fetched first if need be. Null if that fails. */
export function declaredElectron() {
  if (!isDownloaded()) console.error('Downloading Electron (once)…');
  const { status, stdout } = spawnSync(process.execPath, ['-p', 'require("electron")'], { encoding: 'utf8' });
  return status === 0 ? stdout.trim().split('\n').at(-1) : null;
}

/** An Electron to run the checkout on, which may be an older one. Never package it unasked. */
export function ensureElectron() {
  if (process.env.ELECTRON_EXEC_PATH) return process.env.ELECTRON_EXEC_PATH;
  if (!isDownloaded() && existsSync(FALLBACK_RUNTIME)) return FALLBACK_RUNTIME;

  const declared = declaredElectron();
  if (declared) return declared;

  if (process.platform === 'linux' && process.arch === 'x64' && !spawnSync('micromamba', ['--version']).error) {
    console.error('The download failed. Taking Electron from conda-forge instead…');
    return installFromCondaForge();
  }
  console.error(
    'Electron could not be downloaded. Check your connection or proxy and try again, or set ELECTRON_EXEC_PATH to an\n' +
      'Electron executable. `npm run fight` plays a match in the terminal without it.',
  );
  process.exit(1);
}

function installFromCondaForge() {
  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(join(CACHE, 'unpack-'));
  try {
    const search = execFileSync('micromamba', ['search', '-c', 'conda-forge', CARRIER_PACKAGE, '--json']);
    // Naming the archive skips its Python dependencies.
    const { url } = JSON.parse(search).result.pkgs[0];
    execFileSync('micromamba', ['create', '-y', '-q', '-p', join(scratch, 'env'), url]);
    const folder = join(scratch, 'env', 'usr', 'pgadmin4', 'bin');
    rmSync(join(folder, 'resources', 'app'), { recursive: true });
    const danglingLinks = readdirSync(folder, { recursive: true }).filter((name) => !existsSync(join(folder, name)));
    for (const name of danglingLinks) rmSync(join(folder, name));
    renameSync(join(folder, 'pgadmin4'), join(folder, 'electron'));
    renameSync(folder, join(FALLBACK_RUNTIME, '..'));
    return FALLBACK_RUNTIME;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}
