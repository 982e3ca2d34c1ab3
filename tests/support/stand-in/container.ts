// The stand-in as a container's command. Like the engine, it checks the login first and the ROM at EnvInit.
import { existsSync, readFileSync } from 'node:fs';
import { serveStandIn } from './server';

const ROM = '/opt/diambraArena/roms/sfiii3n.zip';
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
    bind: '0.0.0.0:50051',
    intercept(method) {
      if (method === 'EnvInit' && !existsSync(ROM)) throw new Error(`Cannot open "${ROM}"`);
    },
  });
  console.log('Server listening on 0.0.0.0:50051');
}
