import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type Docker from 'dockerode';
import type { GameRequest } from '../../../../main/match/game';
import { RingsideError, toProblem } from '../../../../shared/errors';
import type { Deadlines, Env, Sf3Config } from '../config';
import { EngineClient } from '../engine/client';
import { Engine } from '../engine/engine';
import { engineFailure, isFatalOutput, type Symptom } from '../engine/failures';
import { readToken } from '../login';
import { checkRom } from '../rom';
import { type Daemon, findDaemon, hasImage, pullImage } from './daemon';
import type { ContainerMarkers } from './markers';

const ENGINE_PORT = '50051/tcp';
const MAX_ENGINE_SEED = 65_535;
const LAST_WORDS_MS = 300;
const KEPT_OUTPUT_CHARACTERS = 8000;

export interface ContainerPlan {
  env: Env;
  config: Sf3Config;
  deadlines: Deadlines;
  markers: ContainerMarkers;
}

/** Starts an engine in a container of our own, and waits until it answers. */
export async function launchEngine(
  { env, config, deadlines, markers }: ContainerPlan,
  request: GameRequest,
): Promise<Engine> {
  const { signal, onProgress } = request;
  onProgress('Checking Docker, the ROM and the login');
  const daemon = await findDaemon(env, deadlines);
  await checkRom(config);
  await readToken(config);
  if (!(await hasImage(daemon, config.image))) {
    onProgress('Downloading the engine');
    let shown = 0;
    await pullImage(
      daemon,
      {
        image: config.image,
        signal,
        onProgress({ doneBytes, totalBytes }) {
          const percent = Math.floor((100 * doneBytes) / totalBytes);
          if (percent !== shown) onProgress(`Downloading the engine: ${percent}%`);
          shown = percent;
        },
      },
      deadlines,
    );
  }

  signal.throwIfAborted();
  onProgress('Starting the engine');
  const name = await markers.add(daemon.host);
  const remove = (): Promise<void> => markers.removeContainer(name, daemon.host);
  try {
    // Not cut short by `signal`: a request that is still in flight could make a container after we had removed it.
    const abortSignal = AbortSignal.timeout(deadlines.dockerMs);
    const container = await daemon.docker.createContainer({
      ...containerOptions(daemon, config, request.seed),
      name,
      abortSignal,
    });
    // Attached before it starts, since Docker drops an exited container together with its log.
    const output = new EngineOutput(await container.attach({ stream: true, stdout: true, stderr: true }));
    await container.start({ abortSignal });
    const port = await publishedPort(container, abortSignal);
    if (!port) throw engineFailure(await output.failure, output.text);
    return new Engine(await waitUntilReady(port, output, deadlines, signal), deadlines, remove);
  } catch (error) {
    await remove();
    if (error instanceof RingsideError || signal.aborted) throw error;
    throw new RingsideError(
      `Docker could not start the engine: ${toProblem(error).message.trim()}`,
      'Restart Docker, and check that it may share the folders of the ROM and the login.',
    );
  }
}

/** As DIAMBRA's own tool starts it. */
function containerOptions({ rootless }: Daemon, config: Sf3Config, seed: number): Docker.ContainerCreateOptions {
  return {
    Image: config.image,
    Cmd: ['--randomSeed', String(seed % MAX_ENGINE_SEED)],
    // Only its owner can read the login, and under rootless Docker that owner appears as root.
    User: rootless ? '0' : process.getuid?.().toString(),
    Tty: true,
    OpenStdin: true,
    StopSignal: 'SIGKILL',
    Labels: { diambra: 'env', ringside: 'engine' },
    ExposedPorts: { [ENGINE_PORT]: {} },
    HostConfig: {
      AutoRemove: true,
      SecurityOpt: ['seccomp=unconfined'],
      PortBindings: { [ENGINE_PORT]: [{ HostIp: '127.0.0.1', HostPort: '' }] },
      Mounts: [
        { Type: 'bind', Source: config.credentialsPath, Target: '/tmp/.diambra/credentials' },
        { Type: 'bind', Source: dirname(config.romPath), Target: '/opt/diambraArena/roms' },
      ],
    },
  };
}

/** Undefined when the container has already exited. */
async function publishedPort(container: Docker.Container, abortSignal: AbortSignal): Promise<string | undefined> {
  const details = await container
    .inspect({ abortSignal })
    .catch((error) => (error.statusCode === 404 ? null : Promise.reject(error)));
  if (!details?.State.Running) return undefined;
  const port = details.NetworkSettings.Ports[ENGINE_PORT]?.[0]?.HostPort;
  if (!port) throw engineFailure('port-blocked', '');
  return port;
}

async function waitUntilReady(
  port: string,
  output: EngineOutput,
  deadlines: Deadlines,
  signal: AbortSignal,
): Promise<EngineClient> {
  const client = new EngineClient(`127.0.0.1:${port}`, () => output.lastWords());
  const answered = client.connect(deadlines.readyMs, signal).then((connected): Symptom | null => {
    if (connected) return null;
    return output.text.includes('Server listening') ? 'port-blocked' : 'never-ready';
  });
  const symptom = await Promise.race([answered, output.failure]);
  if (symptom) {
    client.close();
    throw engineFailure(symptom, output.text);
  }
  // The engine may print a ROM error and then hang, which would otherwise cost a whole deadline.
  void output.failure.then(() => client.cancelCallsAfter(1000));
  return client;
}

/** The end of what a container has printed. */
class EngineOutput {
  text = '';
  /** Settles when the engine exits, or says that it cannot go on. */
  readonly failure: Promise<Symptom>;

  constructor(stream: NodeJS.ReadableStream) {
    this.failure = new Promise((resolve) => {
      stream.setEncoding('utf8');
      stream.on('data', (chunk: string) => {
        this.text = (this.text + chunk).slice(-KEPT_OUTPUT_CHARACTERS);
        if (isFatalOutput(this.text)) resolve('refused');
      });
      for (const event of ['end', 'close', 'error']) stream.on(event, () => resolve('exited'));
    });
  }

  /** The log comes through Docker, so it can trail the broken call that it explains. */
  async lastWords(): Promise<string> {
    await Promise.race([this.failure, sleep(LAST_WORDS_MS)]);
    return this.text;
  }
}
