import { GraduationCap } from 'lucide-react';
import { type JSX, useState } from 'react';
import { type Drill, type DrillAnswer, type DrillResult, SKILL_WORDS, type Skill } from '../../shared/drills';
import { plural } from '../../shared/format';
import { GameStill } from '../game/game-still';
import { MoveList } from '../match/move-list';
import { Button } from '../ui/button';
import { useFocus } from './studio-store';

/** Each has a canvas, so they are drawn a few at a time. */
const MISSES_AT_ONCE = 10;

interface DrillMissesProps {
  name: string;
  result: DrillResult;
  drills: readonly Drill[];
  skill: Skill | undefined;
}

export function DrillMisses({ name, result, drills, skill }: DrillMissesProps): JSX.Element {
  const [shown, setShown] = useState(MISSES_AT_ONCE);
  const misses = [...result.answers.entries()].filter(
    ([, answer]) => !answer.right && (!skill || answer.skill === skill),
  );
  const count = misses.length > 0 ? plural(misses.length, 'miss', 'misses') : 'No misses';
  return (
    <section className="stack" aria-label="Misses">
      <div className="row">
        <h2 className="grow truncate">
          {count} {skill ? `in ${SKILL_WORDS[skill].title} ` : ''}
          <span className="dim">by {name}</span>
        </h2>
        {misses.length > 0 && (
          <Button
            size="small"
            icon={GraduationCap}
            onClick={() => useFocus.setState({ tab: 'coach', pupil: result.fighter.key })}
          >
            Show the coach
          </Button>
        )}
      </div>
      {misses.slice(0, shown).map(([index, answer]) => (
        <Miss key={index} answer={answer} drill={drills[index]} />
      ))}
      {misses.length > shown && <Button onClick={() => setShown(shown + MISSES_AT_ONCE)}>Show more</Button>}
    </section>
  );
}

function Miss({
  answer: { skill, move, rightMoves, turn, reply },
  drill,
}: {
  answer: DrillAnswer;
  drill?: Drill;
}): JSX.Element {
  const { title, task } = SKILL_WORDS[skill];
  return (
    <article className="drill-miss" aria-label={title}>
      <span className="studio-picture">
        {drill?.frame && <GameStill frame={drill.frame} label={`The situation: ${task}`} />}
      </span>
      <div>
        <p>
          <b>{title}</b> <span className="dim">{task}</span>
        </p>
        <dl>
          <dt>Played</dt>
          <dd className="drill-worse">{move ?? 'Nothing'}</dd>
          <dt>Right</dt>
          <dd>
            <MoveList moves={[...rightMoves]} rejected={[]} />
          </dd>
          <dt>Reply</dt>
          <dd className="decision-reply">{reply.trim()}</dd>
        </dl>
        <details>
          <summary>What it was told</summary>
          <p className="decision-reply">{turn.trim()}</p>
        </details>
      </div>
    </article>
  );
}
