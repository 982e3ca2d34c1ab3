import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../run.mjs';
import { thirdPartyNotices } from './notices.mjs';

const { platform, arch } = process;

/** Lays out the app: the build, and those libraries that it loads at run time, at their locked versions. */
export function stageApp(folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const part of ['out/main', 'out/preload', 'out/renderer', 'resources/icon.png', 'package-lock.json']) {
    cpSync(part, join(folder, part), { recursive: true });
  }

  const project = JSON.parse(readFileSync('package.json', 'utf8'));
  const kept = ['name', 'productName', 'desktopName', 'version', 'description', 'author', 'license', 'type', 'main'];
  const manifest = {
    ...Object.fromEntries(kept.map((field) => [field, project[field]])),
    // electron-builder refuses to make a .deb without one. It is not written to the package's control file.
    homepage: project.homepage ?? 'about:blank',
    dependencies: { ...project.dependencies, ...project.peerDependencies },
    overrides: project.overrides,
  };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
  const quietly = ['--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error'];
  // With --prefix, npm 10 on Windows would also install the working folder, which is the whole checkout.
  run('npm', ['install', '--omit=peer', '--ignore-scripts', ...quietly], {}, folder);

  const modules = join(folder, 'node_modules');
  dropOtherBinaries(modules);
  skipLlamaSelfTest(modules);
  writeFileSync(join(folder, 'THIRD-PARTY-NOTICES.md'), thirdPartyNotices(folder));
}

function dropOtherBinaries(modules) {
  const llama = `${{ darwin: 'mac', win32: 'win' }[platform] ?? platform}-${arch}`;
  keepOnly(join(modules, '@node-llama-cpp'), [llama, `${llama}-vulkan`, `${llama}-metal`]);
  keepOnly(join(modules, '@photostructure', 'sqlite', 'prebuilds'), [`${platform}-${arch}`]);
}

function keepOnly(folder, names) {
  for (const name of readdirSync(folder)) if (!names.includes(name)) rmSync(join(folder, name), { recursive: true });
}

/**
 * node-llama-cpp tries its binary in a child run as plain Node, which our fuses forbid. The model's own process
 * is that trial: if it crashes while loading, the app starts it again without the graphics card.
 */
function skipLlamaSelfTest(modules) {
  const selfTest = join(modules, 'node-llama-cpp', 'dist', 'bindings', 'utils', 'testBindingBinary.js');
  if (!existsSync(selfTest)) throw new Error(`node-llama-cpp has moved its self-test from ${selfTest}.`);
  writeFileSync(selfTest, 'export const testBindingBinary = async () => true;\n');
}
