import { type DrillAnswer, type DrillResult, formatScore, SCORE_NOTE, SKILL_WORDS } from '../../shared/drills';

const MISSES_PER_SKILL = 2;
const QUOTE_CHARACTERS = { turn: 700, reply: 200 };

function describeMiss({ turn, reply, move, rightMoves }: DrillAnswer): string {
  const told = JSON.stringify(turn.trim().slice(0, QUOTE_CHARACTERS.turn));
  const answer = move
    ? `opened with ${move}`
    : `made no move, replying ${JSON.stringify(reply.slice(0, QUOTE_CHARACTERS.reply))}`;
  return `  Told ${told}, it ${answer}. Right: ${rightMoves.join(', ')}.`;
}

/** What a coach needs to know of a fighter's drills. Its length does not grow with theirs. */
export function drillReport({ score, skills, answers }: DrillResult): string {
  const lines = skills.flatMap(({ name, right, asked }) => {
    const { title, task } = SKILL_WORDS[name];
    const misses = answers.filter((answer) => answer.skill === name && !answer.right);
    return [`- ${title}. ${task} ${right} of ${asked} right.`, ...misses.slice(0, MISSES_PER_SKILL).map(describeMiss)];
  });
  return [
    `Drills, in which the game waits for the reply. It scored ${formatScore(score)}, where ${SCORE_NOTE}`,
    ...lines,
  ].join('\n');
}
