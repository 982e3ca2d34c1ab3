import { type JSX, memo } from 'react';
import { formatCost, formatMs, plural } from '../../shared/format';
import { addSpend, NO_SPEND } from '../../shared/spend';
import type { Scene, TrialAnswer, TrialCell } from '../../shared/studio';
import { MoveList, ReplyBadge } from '../match/move-list';
import { summaryOf } from '../models/entries';
import { Badge } from '../ui/badge';
import { ProblemNote } from '../ui/problem-note';
import { Progress } from '../ui/progress';
import type { Trial } from './trial-store';

const SHOWN_REJECTIONS = 6;

export const TrialGrid = memo(function TrialGrid({ trial, presets }: { trial: Trial; presets: Scene[] }): JSX.Element {
  const { models, prompts, cells, running, scene } = trial;
  const title = typeof scene === 'number' ? (presets[scene]?.title ?? '') : 'From a match';
  return (
    <>
      {running && <Progress label="Replies" value={cells.length / (models.length * prompts.length)} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section className="studio-scroll" aria-label="Replies" tabIndex={0}>
        {models.map((entry, model) => (
          <ModelTable
            key={entry.spec}
            name={summaryOf(entry).title}
            trial={trial}
            title={title}
            cells={cells.filter((cell) => cell.model === model)}
          />
        ))}
      </section>
    </>
  );
});

interface ModelTableProps {
  name: string;
  trial: Trial;
  title: string;
  cells: TrialCell[];
}

function answersIn(cells: readonly TrialCell[]): TrialAnswer[] {
  return cells.flatMap(({ outcome }) => ('answer' in outcome ? [outcome.answer] : []));
}

function ModelTable({ name, trial: { prompts, running }, title, cells }: ModelTableProps): JSX.Element {
  const answers = answersIn(cells);
  const { costUsd, estimated, inputTokens, outputTokens } = answers.reduce(addSpend, NO_SPEND);
  const problem = cells.flatMap(({ outcome }) => ('problem' in outcome ? [outcome.problem] : [])).at(-1) ?? null;
  return (
    <div className="stack">
      <div className="row">
        <h2 className="grow truncate">{name}</h2>
        <span className="field-hint">
          {plural(inputTokens + outputTokens, 'token')}
          {costUsd ? ` · ${formatCost(costUsd, estimated)}` : ''}
        </span>
      </div>
      <ProblemNote problem={problem} />
      {(answers.length > 0 || running) && (
        <table className="table studio-grid" aria-label={name}>
          <thead>
            <tr>
              <th>Situation</th>
              {prompts.map(({ label }) => (
                <th key={label}>
                  <b>{label}</b>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <tr>
              <th scope="row">{title}</th>
              {prompts.map(({ label }, prompt) => (
                <td key={label}>
                  <Outcome cell={cells.find((cell) => cell.prompt === prompt)} running={running} />
                </td>
              ))}
            </tr>
          </tbody>
        </table>
      )}
    </div>
  );
}

function Outcome({ cell, running }: { cell: TrialCell | undefined; running: boolean }): JSX.Element {
  if (!cell) return <span className="dim">{running ? 'Waiting…' : 'Not sent'}</span>;
  if ('problem' in cell.outcome) {
    return (
      <Badge tone="bad" title={cell.outcome.problem.message}>
        No reply
      </Badge>
    );
  }
  const { moves, orders, rejected, refusal, reply, reasoning, firstMoveMs, totalMs } = cell.outcome.answer;
  return (
    <>
      <MoveList moves={moves} orders={orders} rejected={rejected.slice(0, SHOWN_REJECTIONS)} />
      <ReplyBadge moves={moves} refusal={refusal} />
      <details open={moves.length === 0}>
        <summary>Reply · {formatMs(firstMoveMs ?? totalMs)}</summary>
        {reasoning && <p className="decision-reasoning">{reasoning}</p>}
        <p className="decision-reply">{reply.trim()}</p>
      </details>
    </>
  );
}
