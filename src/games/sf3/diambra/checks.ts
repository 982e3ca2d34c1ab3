import { runCheck } from '../../../main/checks';
import { RingsideError } from '../../../shared/errors';
import type { Check } from '../../../shared/setup';
import type { Deadlines, Env, Sf3Config } from './config';
import { findDaemon, hasImage } from './docker/daemon';
import { connectEngine } from './engine/remote';
import { checkLogin } from './login';
import { checkRom } from './rom';

/** An engine that already runs brings its own Docker, ROM and login. */
export function sf3Checks(env: Env, config: Sf3Config, deadlines: Deadlines): Promise<Check[]> {
  if (config.addresses.length === 0) return Promise.all(containerChecks(env, config, deadlines));
  return Promise.all(
    config.addresses.map((address) =>
      runCheck('engine', `Engine at ${address}`, async () => {
        await (await connectEngine(address, deadlines)).stop();
        return 'It accepts connections.';
      }),
    ),
  );
}

function containerChecks(env: Env, config: Sf3Config, deadlines: Deadlines): Promise<Check>[] {
  const finding = findDaemon(env, deadlines);
  return [
    runCheck('docker', 'Docker', async () => {
      const { version, host } = await finding;
      return `Version ${version} is running at ${host}.`;
    }),
    runCheck('image', 'Engine image', async () => {
      const daemon = await finding.catch(() => null);
      if (!daemon)
        throw new RingsideError('The image cannot be looked for without Docker.', 'Get Docker running first.');
      if (await hasImage(daemon, config.image)) return `${config.image} is on this computer.`;
      throw new RingsideError(
        `${config.image} has not been downloaded.`,
        `Download it on the Street Fighter screen, or run \`docker pull ${config.image}\`.`,
      );
    }),
    runCheck('rom', 'ROM', async () => {
      await checkRom(config);
      return `${config.romPath} has the right SHA-256.`;
    }),
    runCheck('login', 'DIAMBRA login', async () => {
      await checkLogin(config);
      return `DIAMBRA accepts the token in ${config.credentialsPath}.`;
    }),
  ];
}
