import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { downloadFromHub } from '../../src/main/models/local/hub';
import { hubEndpoint } from '../../src/main/models/local/library';
import { printed } from '../support/printed';
import { convertSmolLm } from './convert';

const CACHE = join(homedir(), '.cache', 'ringside');
const SMALLEST = 'HuggingFaceTB/SmolLM2-135M-Instruct';

/** The GGUF that RINGSIDE_TEST_MODEL names, or else a SmolLM2, which is downloaded and converted once. */
export async function testModel(repository = SMALLEST) {
  if (process.env.RINGSIDE_TEST_MODEL) return resolve(process.env.RINGSIDE_TEST_MODEL);
  const name = basename(repository);
  const target = join(CACHE, `${name}-Q8_0.gguf`);
  if (existsSync(target)) return target;

  console.error(`Downloading and converting ${repository} (once)…`);
  const endpoint = hubEndpoint(process.env);
  const [weights, wide, narrow] = ['safetensors', 'bf16', 'q8'].map((stage) => join(CACHE, `${name}.${stage}`));
  const signal = AbortSignal.timeout(1_800_000);
  await downloadFromHub({
    env: process.env,
    endpoint,
    repository,
    file: 'model.safetensors',
    target: weights,
    signal,
    onProgress() {},
  });
  const [config, tokenizer, tokenizerConfig] = await Promise.all(
    ['config', 'tokenizer', 'tokenizer_config'].map(async (file) =>
      (await fetch(`${endpoint}/${repository}/resolve/main/${file}.json`, { signal })).json(),
    ),
  );
  await convertSmolLm({ name, weights, config, tokenizer, tokenizerConfig, target: wide });
  execFileSync(llamaProgram('llama-quantize'), [wide, narrow, 'Q8_0', '1'], { stdio: 'pipe' });
  renameSync(narrow, target);
  for (const stage of [weights, wide]) rmSync(stage);
  return target;
}

/** A real chat-completions server on loopback, with a slot for each fighter. */
export async function startLlamaServer(model: string) {
  const options = ['--host', '127.0.0.1', '--port', '0', '--parallel', '2', '--ctx-size', '4096', '--threads', '1'];
  const server = spawn(llamaProgram('llama-server'), ['--model', model, ...options], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(server, 'exit');
  const url = await printed(server, /listening on (http:\S+)/);
  return {
    url: `${url}/v1`,
    async close() {
      server.kill('SIGKILL');
      await exited;
    },
  };
}

/** One of llama.cpp's programs: from the PATH, or else from conda-forge. */
function llamaProgram(name: string) {
  const isInstalled = (command: string) => !spawnSync(command, ['--help']).error;
  if (isInstalled(name)) return name;
  const prefix = join(CACHE, 'llama.cpp');
  const program = join(prefix, 'bin', name);
  if (existsSync(program)) return program;
  if (!isInstalled('micromamba')) throw new Error(`The live tests need ${name}. Install llama.cpp, or micromamba.`);
  console.error('Installing llama.cpp from conda-forge (once)…');
  execFileSync('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', 'llama.cpp=*=cpu*']);
  return program;
}
