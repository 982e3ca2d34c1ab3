// Stands in for a model that understands the default prompt. It has the prompt's text, and nothing of the game.
const ATTACK = /([A-Z][A-Za-z ]+?) \((\d+), (\d+), (\d+), (\d+)\)(?: beats (.*))?/g;

function moveFromText(system: string, turn: string): string | undefined {
  const distance = Number(/\((\d+) pixels\)/.exec(turn)?.[1]);
  const attacks = [...`${system}\n${turn.split('You can also use:')[1] ?? ''}`.matchAll(ATTACK)]
    .map(([, move, reach, speed, damage, , beats = '']) => ({
      move,
      reach: +reach,
      speed: +speed,
      damage: +damage,
      beats,
    }))
    .sort((a, b) => b.damage - a.damage);
  const inReach = attacks.filter(({ reach }) => reach >= distance);
  const beating = (what: RegExp, among = inReach) => among.find(({ beats }) => what.test(beats))?.move;
  const habit = /They use most: ([A-Za-z ]+) x[3-9]/.exec(turn)?.[1];

  if (turn.includes('They are recovering') && !turn.includes('A fireball is coming'))
    return inReach.find(({ speed }) => speed <= 13)?.move;
  if (turn.includes('They are in the air')) return beating(/jumps/, attacks);
  if (turn.includes('A fireball is coming') || habit === 'Fireball') return beating(/fireballs/, attacks);
  if (habit?.endsWith('Block')) return beating(new RegExp(`(^|and )(${habit}|both blocks)`));
  if (habit === 'Throw') return 'Jump Away';
  return habit ? 'Low Block' : inReach[0]?.move;
}

export function replyFromText(system: string, turn: string): string {
  return `- ${moveFromText(system, turn) ?? 'Block'}\n`;
}
