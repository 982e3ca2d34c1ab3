import type { MatchRecord } from '../../src/shared/match';

const REPLIES_SHOWN = 6;

/** What the model really said, for whoever tunes the prompts and the parser. */
export function printReplies({ fighters, winner, decisions }: MatchRecord) {
  const answered = decisions.filter(({ interrupted }) => !interrupted);
  const usable = answered.filter(({ moves }) => moves.length > 0);
  const lines = answered
    .slice(0, REPLIES_SHOWN)
    .map(({ side, reply, moves }) => `  [${side}] ${JSON.stringify(reply.slice(0, 200))}\n      → ${moves.join(', ')}`);
  const summary = `winner ${winner}, ${usable.length} of ${answered.length} replies usable`;
  console.log([`${fighters.join(' v ')}: ${summary}`, ...lines].join('\n'));
}
