import { ArrowDown, ArrowUp } from 'lucide-react';
import { type JSX, memo, useState } from 'react';
import {
  changeBetween,
  type DrillResult,
  type DrillScore,
  formatInterval,
  formatScore,
  SCORE_NOTE,
  SKILL_WORDS,
  SKILLS,
  type Skill,
} from '../../shared/drills';
import type { Problem } from '../../shared/errors';
import { useQuery } from '../hooks';
import { summaryOf } from '../models/entries';
import { Badge } from '../ui/badge';
import { classes } from '../ui/classes';
import { ProblemNote } from '../ui/problem-note';
import { Progress } from '../ui/progress';
import { DrillMisses } from './drill-misses';
import type { Drilling } from './drill-store';
import './drills.css';

interface Column {
  name: string;
  result?: DrillResult;
  before?: DrillResult;
  problem?: Problem;
}

function columnsOf({ models, news }: Drilling): Column[] {
  return models.map((entry, place) => {
    const [now, earlier] = [0, 1].map(
      (version) => news.find(({ model, prompt }) => model === place && prompt === version)?.outcome,
    );
    return {
      name: summaryOf(entry).title,
      result: now?.result,
      before: earlier?.result,
      problem: now?.problem ?? earlier?.problem,
    };
  });
}

export const DrillResults = memo(function DrillResults({ drilling }: { drilling: Drilling }): JSX.Element {
  const { models, prompts, news, running } = drilling;
  const drills = useQuery('studio.drills').data ?? [];
  const [chosen, choose] = useState<{ model: number; skill?: Skill }>();
  const columns = columnsOf(drilling);
  const shownModel = chosen && columns[chosen.model]?.result ? chosen.model : columns.findIndex(({ result }) => result);
  const shown = columns[shownModel];
  const answered = news.reduce((sum, { outcome }) => sum + (outcome.answered ?? drills.length), 0);
  const pick = (model: number, skill?: Skill) => ({
    pressed: model === shownModel && skill === chosen?.skill,
    onPress: () => choose({ model, skill }),
  });
  return (
    <>
      {running && <Progress label="Replies" value={answered / (models.length * prompts.length * drills.length || 1)} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section className="studio-scroll" aria-label="Results" tabIndex={0}>
        {columns.map(
          ({ name, problem }) =>
            problem && <ProblemNote key={name} problem={{ ...problem, message: `${name}: ${problem.message}` }} />,
        )}
        <table className="drill-table" aria-label="Skills">
          <thead>
            <tr>
              <td />
              {columns.map(({ name }, model) => (
                <th key={model} scope="col" className="truncate" title={name}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <tr>
              <th scope="row">Score</th>
              {columns.map((column, model) => (
                <td key={model}>
                  <Total column={column} running={running} {...pick(model)} />
                </td>
              ))}
            </tr>
            {SKILLS.map((skill) => (
              <tr key={skill}>
                <th scope="row" title={SKILL_WORDS[skill].task}>
                  {SKILL_WORDS[skill].title}
                </th>
                {columns.map((column, model) => (
                  <td key={model}>
                    <SkillCell column={column} skill={skill} {...pick(model, skill)} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p className="field-hint">
          {SCORE_NOTE}
          {prompts[1] && ` Arrows and ticks compare with ${prompts[1].label}. Green and red changes are beyond chance.`}
        </p>
        {shown?.result && (
          <DrillMisses
            key={`${shownModel} ${chosen?.skill}`}
            name={shown.name}
            result={shown.result}
            drills={drills}
            skill={chosen?.skill}
          />
        )}
      </section>
    </>
  );
});

interface CellProps {
  column: Column;
  pressed: boolean;
  onPress(): void;
}

function Total({
  column: { result, before },
  running,
  pressed,
  onPress,
}: CellProps & { running: boolean }): JSX.Element {
  if (!result) return <span className="drill-total dim">{running ? 'Waiting…' : 'No score'}</span>;
  const change = before && changeBetween(before, result);
  const better = change && change.gained > change.lost;
  return (
    <button type="button" className="drill-total" aria-pressed={pressed} title="Show every miss" onClick={onPress}>
      <span>
        <b>{formatScore(result.score)}</b>
        <span className="dim">{formatInterval(result)}</span>
      </span>
      {before && change && (
        <span>
          <span className="dim">was {formatScore(before.score)}</span>
          <Badge
            tone={change.beyondChance ? (better ? 'good' : 'bad') : undefined}
            title={`${change.gained} gained and ${change.lost} lost`}
          >
            {change.beyondChance ? (better ? 'Better' : 'Worse') : 'Within chance'}
          </Badge>
        </span>
      )}
    </button>
  );
}

function SkillCell({ column: { result, before }, skill, pressed, onPress }: CellProps & { skill: Skill }): JSX.Element {
  const [now, earlier] = [result, before].map((each) => each?.skills.find(({ name }) => name === skill));
  if (!result || !now)
    return (
      <span className="drill-skill">
        <span className="drill-bar" />
      </span>
    );
  const along = ({ right, asked }: DrillScore): string => `${(100 * right) / asked}%`;
  const more = earlier ? now.right - earlier.right : 0;
  const sure = before && changeBetween(before, result, skill).beyondChance;
  const Arrow = more > 0 ? ArrowUp : ArrowDown;
  const words = `${more > 0 ? 'Up' : 'Down'}, ${sure ? 'beyond' : 'within'} chance`;
  return (
    <button type="button" className="drill-skill" aria-pressed={pressed} title="Show these misses" onClick={onPress}>
      <span className="drill-bar">
        <i style={{ width: along(now) }} />
        {earlier && <b style={{ left: along(earlier) }} />}
      </span>
      <span>
        {now.right}/{now.asked}
      </span>
      {earlier && (
        <span className={classes('drill-change', sure && (more > 0 ? 'drill-better' : 'drill-worse'))}>
          {more !== 0 && <Arrow size={11} role="img" aria-label={words} aria-hidden={false} />}
          {Math.abs(more) || ''}
        </span>
      )}
    </button>
  );
}
