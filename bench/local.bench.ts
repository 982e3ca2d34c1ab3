import { STANDARD_MOVES } from '../src/games/standard-moves';
// Usage: npm run bench -- local [TURNS]
// The in-app model, on the live tests' model or the GGUF that RINGSIDE_TEST_MODEL names.
import { modelQuestion } from '../src/main/agents/model-agent';
import { ReplyParser } from '../src/main/agents/reply/parser';
import { Sender } from '../src/main/agents/sender';
import { DEFAULT_SAMPLING } from '../src/shared/fighter';
import { DEFAULT_PROMPT } from '../src/shared/prompts/shipped';
import { compilePrompt } from '../src/shared/prompts/template';
import { testModel } from '../tests/live/rig';
import { quickMatch, testApp } from '../tests/support/app';
import { heading, median, report } from './report';

const turns = Number(process.argv[2] ?? 20);
const path = await testModel();
// Every reply then starts with a move, so the timings are not of how long the model chats.
const sampling = { ...DEFAULT_SAMPLING, grammar: true };
const app = await testApp();

const fighter = { spec: `local:${path}`, sampling };
const mirror = await app.arena.start(quickMatch(fighter, fighter, { clock: 'live', roundSeconds: turns })).done;
if (mirror.outcome === 'void') throw new Error(`The match was void: ${mirror.reason}`);
const reactions = mirror.stats.map(({ reactionMs }) => reactionMs ?? Number.NaN);
heading(`${path} against itself, on the live clock`);
for (const [side, ms] of reactions.entries()) report(`reaction, side ${side} (median)`, ms, 'ms');
report('slower side over faster', Math.max(...reactions) / Math.min(...reactions), '×');
report('late frames', (100 * mirror.lateFrames) / mirror.frames, '%', { atMost: 1 });

// Two fighters take that match's situations in turn, so that a change in the machine's load slows both.
const signal = new AbortController().signal;
const spec = { kind: 'model', provider: 'local', model: path, baseUrl: null, view: 'text' } as const;
const models = [await app.models.open(spec, sampling, signal), await app.models.open(spec, sampling, signal)];
const template = compilePrompt(DEFAULT_PROMPT.source);
const sender = new Sender({ time: app.time, playTime: app.time });
const times: number[][] = [[], []];
for (let n = 0; n <= turns; n++) {
  const { state } = mirror.decisions[n % mirror.decisions.length];
  const { system, turn } = template.render(state);
  // A new first word leaves nothing of the last prompt to reuse.
  for (const [index, firstWord] of [0, n % 10].entries()) {
    const prompt = { system: `${firstWord}. ${system}`, turn };
    const options = {
      parser: new ReplyParser({ moveSet: STANDARD_MOVES, offered: state.moves }),
      silenceLimitMs: 120_000,
    };
    const { firstMoveMs } = await sender.ask(
      modelQuestion(models[index], prompt, { legalMoves: state.moves }),
      options,
      signal,
    );
    if (n > 0) times[index].push(firstMoveMs ?? Number.NaN);
  }
}

heading(`One fighter, from request to first move (median of ${turns})`);
const [reused, fresh] = times.map(median);
report('with prefix reuse', reused, 'ms');
report('without', fresh, 'ms');
report('speed-up', fresh / reused, '×', { atLeast: 2 });
await app.close();
