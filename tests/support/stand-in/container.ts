// The stand-in as a container's command. Like the engine, it checks the login first and the ROM at EnvInit.
// The token chooses the way in which it fails.
import { readFileSync } from 'node:fs';
import { serveStandIn } from './server';

const token = readFileSync('/tmp/.diambra/credentials', 'utf8');

console.log('Fontconfig error: Cannot load default config file');
if (token === 'expired') {
  process.stdout.write('Username (or Email): ');
  process.stdin.resume();
} else if (token === 'offline') {
  console.log('Unauthorized environment execution');
  process.exitCode = 1;
} else if (token === 'silent') {
  process.stdin.resume();
} else {
  console.log('Authorization granted.');
  await serveStandIn({
    bind: token === 'walled-in' ? '127.0.0.1:50051' : '0.0.0.0:50051',
    async intercept(method) {
      if (method !== 'EnvInit') return;
      readFileSync('/opt/diambraArena/roms/sfiii3n.zip');
      if (!token.startsWith('wrong-rom')) return;
      console.log('Wrong rom file for sfiii3n');
      if (token === 'wrong-rom-exits') process.exit(1);
      await new Promise(() => {});
    },
  });
  console.log('Server listening on 0.0.0.0:50051');
}
