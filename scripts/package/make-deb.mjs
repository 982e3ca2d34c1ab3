#!/usr/bin/env node
// electron-builder runs this in place of fpm, which it would have to download. It takes the arguments that
// electron-builder gives fpm for a .deb, and builds the package with dpkg-deb.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const args = process.argv.slice(2);
const all = (option) => args.filter((_, index) => args[index - 1] === option);
const one = (option) => all(option)[0];

const root = mkdtempSync(join(tmpdir(), 'ringside-deb-'));
try {
  for (const mapping of args.filter((arg) => arg.includes('=/'))) {
    const [source, destination] = mapping.split(/=(?=\/)/);
    cpSync(source, join(root, destination), { recursive: true, verbatimSymlinks: true });
  }
  const control = {
    Package: one('--name'),
    Version: one('--version'),
    Architecture: one('--architecture'),
    Maintainer: one('--maintainer'),
    Section: one('--category'),
    Priority: one('--deb-priority'),
    'Installed-Size': Number.parseInt(execFileSync('du', ['-sk', root], { encoding: 'utf8' }), 10),
    Depends: all('-d').join(', '),
    Recommends: all('--deb-recommends').join(', '),
    Description: one('--description'),
  };
  mkdirSync(join(root, 'DEBIAN'));
  const fields = Object.entries(control).map(([field, value]) => `${field}: ${value}\n`);
  writeFileSync(join(root, 'DEBIAN', 'control'), fields.join(''));
  for (const [name, option] of Object.entries({ postinst: '--after-install', postrm: '--after-remove' })) {
    cpSync(one(option), join(root, 'DEBIAN', name));
    chmodSync(join(root, 'DEBIAN', name), 0o755);
  }
  // Whatever the builder's umask, every user must be able to run the app and none to change it.
  execFileSync('chmod', ['-R', 'a+rX,go-w', root]);
  execFileSync('dpkg-deb', ['--root-owner-group', '-Zxz', '-z1', '--build', root, one('--package')]);
} finally {
  rmSync(root, { recursive: true, force: true });
}
