import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Argument, program } from 'commander';
import type { Action } from '../../src/games/dojo/state';
import { matchAnimation } from './animation';
import { icon } from './icon';
import { ACTIONS } from './moments';
import { contactSheet, filmstrips } from './sheet';

function save(path: string, bytes: Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
  console.log(`${path}  ${Math.round(bytes.length / 1000)} kB`);
}

program.name('npm run art --').showHelpAfterError();
program
  .command('sheet')
  .description('draw every action, or the named ones from start to end')
  .addArgument(new Argument('[action...]').choices(ACTIONS))
  .action((actions: Action[]) => {
    if (actions.length === 0) save('docs/media/moves.webp', contactSheet().encodeSync('webp', 82));
    else save('out/filmstrips.png', filmstrips(actions).encodeSync('png'));
  });
program
  .command('animation')
  .description("film the end of a bots' match for the README")
  .action(async () => save('docs/media/match.webp', await matchAnimation()));
program
  .command('icon')
  .description("draw the app's icon")
  .action(() => {
    save('build/icon.png', icon(1024).encodeSync('png'));
    save('resources/icon.png', icon(512).encodeSync('png'));
  });
await program.parseAsync();
