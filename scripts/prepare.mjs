// npm runs this after `npm install` in a checkout, before `npm pack`, and in its own clone of a git URL.
import { existsSync } from 'node:fs';
import { run } from './run.mjs';

const { npm_config_global: global, npm_config_install_links: copies, _PACOTE_NO_PREPARE_: gitUrl } = process.env;

// npm prepares a git URL with the user's own --global, which skips the build's tools and links a doomed folder.
if (global === 'true' && gitUrl && copies !== 'true') {
  console.error('Add --install-links. Without it, npm installs a link to a folder that it then deletes.');
  process.exit(1);
}
if (!existsSync('node_modules')) run('npm', ['ci', '--global=false', '--include=dev', '--ignore-scripts']);
run('npm', ['run', '-s', 'build']);
