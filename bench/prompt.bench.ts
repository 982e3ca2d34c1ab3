// Usage: npm run bench -- prompt [SITUATIONS] [PROMPT_FILE...]
import { readFileSync } from 'node:fs';
import { characterOf } from '../src/games/registry';
import { ReplyParser } from '../src/main/agents/reply/parser';
import { offeredIn, storedSituation } from '../src/main/agents/situation';
import { DEFAULT_SAMPLING } from '../src/shared/fighter';
import { DEFAULT_PROMPT } from '../src/shared/prompts/shipped';
import { compilePrompt } from '../src/shared/prompts/template';
import { startLlamaServer, testModel } from '../tests/live/rig';
import { stage } from '../tests/match/rig';
import { heading, median, report } from './report';

const [count = '16', ...files] = process.argv.slice(2);
const REPLIES_EACH = 3;
const MAX_TOKENS = 24;
const prompts = [DEFAULT_PROMPT, ...files.map((label) => ({ label, source: readFileSync(label, 'utf8') }))];

const record = await stage({}, 'bot:rushdown', { clock: 'live', rounds: 3, roundSeconds: 99 }).play();
const situations = Array.from({ length: Number(count) }, (_, place) =>
  storedSituation(record, record.decisions[Math.floor((place * record.decisions.length) / Number(count))]),
);

const server = await startLlamaServer(await testModel('HuggingFaceTB/SmolLM2-360M-Instruct'));
try {
  for (const { label, source } of prompts) {
    const prompt = compilePrompt(source);
    const tokens = [];
    const replies = [];
    for (const [place, situation] of situations.entries()) {
      const { system, turn } = prompt.render(situation);
      const messages = [
        { role: 'system', content: system },
        { role: 'user', content: turn },
      ];
      for (let sample = 0; sample < REPLIES_EACH; sample++) {
        const settings = { temperature: DEFAULT_SAMPLING.temperature, seed: place * REPLIES_EACH + sample };
        const body = JSON.stringify({ messages, max_tokens: MAX_TOKENS, id_slot: 0, ...settings });
        const { choices, usage } = await (
          await fetch(`${server.url}/chat/completions`, { method: 'POST', body })
        ).json();
        const parser = new ReplyParser({ moveSet: characterOf('dojo').moves, offered: offeredIn(situation) });
        parser.push(choices[0].message.content);
        replies.push(parser.end(choices[0].finish_reason === 'length'));
        tokens.push(usage.prompt_tokens);
        if (process.env.VERBOSE) console.log(JSON.stringify(choices[0].message.content));
      }
    }
    heading(`${label}: ${replies.length} replies in ${count} situations of one match`);
    report('The first request', tokens[0], 'tokens', { atMost: 799 });
    report('The median request', median(tokens), 'tokens');
    report(
      'Replies with a playable move',
      (100 * replies.filter(({ moves }) => moves.length).length) / replies.length,
      '%',
    );
  }
} finally {
  await server.close();
}
