// Usage: npm run bench -- orders [MODEL.gguf]
// The input tokens that standing orders take, in whole matches on simulated time. A file lends only its tokenizer.

import { getLlama } from 'node-llama-cpp';
import { FRAMES_PER_SECOND } from '../src/shared/game';
import { estimateTokens } from '../src/shared/spend';
import { stage } from '../tests/match/rig';
import { heading, median, report } from './report';

const SEEDS = 8;
const OPPONENTS = ['bot:random', 'bot:rushdown', 'bot:zoner', 'bot:master'];
/** What a chat template puts around two messages. */
const TEMPLATE_TOKENS = 15;
const REPLY = `- When they jump in: Megapunch
- When a fireball comes: Jump Kick
- When they attack: Block
- When they miss: Super Art or High Punch
- When they block: Throw
- When they are down: Move Closer
- When they are dizzy: Jump Kick, High Punch, Megapunch
- When close: Medium Kick or Sweep
- When mid: Move Closer or Fireball
- When far: Fireball
Note: They jump after every fireball, so keep the uppercut ready.
`;

const [modelPath] = process.argv.slice(2);
const model = modelPath && (await (await getLlama({ build: 'never' })).loadModel({ modelPath, vocabOnly: true }));
const tokensIn = (text) => (model ? model.tokenize(text).length : estimateTokens(text));

const matches = [];
for (const opponent of OPPONENTS) {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const options = { fighter: { spec: 'scripted:0:orders' }, rounds: 3, roundSeconds: 99, seed };
    const { play, requests } = stage({ text: REPLY }, opponent, options);
    const { stats } = await play();
    const sizes = requests[0].map(({ system, turn }) => tokensIn(system) + tokensIn(turn) + TEMPLATE_TOKENS);
    const tokens = sizes.reduce((sum, size) => sum + size);
    const fixed = tokensIn(requests[0][0].system);
    matches.push({ sizes, tokens, fixed, seconds: stats[0].fightFrames / FRAMES_PER_SECOND });
  }
}

const total = (measure) => matches.reduce((sum, match) => sum + match[measure], 0);
heading(`Standing orders: ${matches.length} live matches, ${model ? "by the model's tokenizer" : 'tokens estimated'}`);
report('Input for 50 s of fighting', (50 * total('tokens')) / total('seconds'), 'tokens', { atMost: 9000 });
report('In the dearest match', Math.max(...matches.map(({ tokens, seconds }) => (50 * tokens) / seconds)), 'tokens');
report('The median request', median(matches.flatMap(({ sizes }) => sizes)), 'tokens');
report('Its fixed part, which can be cached', matches[0].fixed, 'tokens');
report('The median match', median(matches.map(({ seconds }) => seconds)), 's of fighting');
