import { type Bracket, isOpen, roundTitle, type Tie } from '../bracket';
import { plural } from '../format';
import { otherSide } from '../game';

/** What the score does not tell. */
export function tieNote({ decidedBy, draws }: Tie): string | null {
  if (decidedBy === 'bye' || decidedBy === 'walkover' || decidedBy === 'forfeit') return decidedBy;
  if (decidedBy === 'seed') return `higher seed, after ${plural(draws, 'draw')}`;
  return draws > 0 ? `after ${plural(draws, 'draw')}` : null;
}

function tieLine(tie: Tie, fighters: readonly string[]): string {
  const { seats, winner, roundsWon, decidedBy } = tie;
  const names = seats.map((place) => (place === null ? '?' : `[${place + 1}] ${fighters[place]}`));
  const note = tieNote(tie);
  const aside = note ? ` (${note})` : '';
  if (winner === null) return names.join(' v ') + aside;
  if (decidedBy === 'bye') return names[winner] + aside;
  const score = roundsWon ? ` ${roundsWon[winner]}–${roundsWon[otherSide(winner)]}` : '';
  return `${names[winner]} ${roundsWon ? 'beat' : 'over'} ${names[otherSide(winner)]}${score}${aside}`;
}

export function bracketText({ rounds, fighters }: Bracket): string {
  return rounds
    .flatMap((ties) => [roundTitle(ties.length), ...ties.map((tie) => `  ${tieLine(tie, fighters)}`)])
    .join('\n');
}

/** Such as "Next: bot:zoner v bot:idle". Null while a match runs, and at the end. */
export function upNext({ rounds, fighters }: Bracket): string | null {
  const ties = rounds.flat();
  const next = ties.some(({ playing }) => playing) ? undefined : ties.find(isOpen);
  return next ? `Next: ${fighters[next.seats[0]]} v ${fighters[next.seats[1]]}` : null;
}
