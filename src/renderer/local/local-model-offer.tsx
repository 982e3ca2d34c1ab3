import { Swords } from 'lucide-react';
import { type JSX, useEffect, useRef } from 'react';
import { formatBytes, type LocalModel } from '../../shared/local-models';
import { invoke } from '../bridge';
import { useAction } from '../hooks';
import { Button } from '../ui/button';
import { Panel } from '../ui/panel';
import { ProblemNote } from '../ui/problem-note';
import { DownloadProblems, DownloadProgress, nextStep, OwnFileButton } from './download-parts';
import { useLocalModels } from './use-local-models';

type OnReady = (spec: string) => void;

/** The first screen's way to a real model: one click downloads it, and `onReady` then starts its fight. */
export function LocalModelOffer({ onReady }: { onReady: OnReady }): JSX.Element {
  const { data = [], problem } = useLocalModels();
  const offered = data.filter(({ catalogue }) => catalogue);

  // A download takes minutes. Someone who has gone on to something else must not be pulled into a fight.
  const latest = useRef<OnReady | null>(null);
  useEffect(() => {
    latest.current = onReady;
    return () => {
      latest.current = null;
    };
  });
  const fight: OnReady = (spec) => latest.current?.(spec);

  const choose = useAction(async () => {
    const own = await invoke('local.chooseFile');
    if (own) fight(own.spec);
  });

  return (
    <Panel
      className="local-offer"
      title="A real model, with no account"
      note="One click downloads a small open model from Hugging Face and starts its fight, on this computer."
      actions={<OwnFileButton onClick={choose.run} />}
    >
      <DownloadProblems models={offered} />
      <ProblemNote problem={choose.problem ?? problem} />
      <ul className="local-cards">
        {offered.map((model) => (
          <Card key={model.spec} model={model} onReady={fight} />
        ))}
      </ul>
    </Panel>
  );
}

function Card({ model, onReady }: { model: LocalModel; onReady: OnReady }): JSX.Element {
  const { spec, title, bytes, catalogue, download } = model;
  const step = download.state === 'ready' ? { label: 'Fight', icon: Swords, take: async () => true } : nextStep(model);
  return (
    <li className="local-card">
      <div>
        <h3>{title}</h3>
        <p className="dim truncate">
          {formatBytes(bytes)} · {catalogue?.licence}
        </p>
      </div>
      <Button
        size="small"
        icon={step.icon}
        aria-label={`${step.label}: ${title}`}
        title={`${step.label}: ${title}`}
        onClick={async () => (await step.take()) && onReady(spec)}
      >
        <span className="local-card-step">{step.label}</span>
      </Button>
      <p className="dim local-card-note">{catalogue?.note}</p>
      <DownloadProgress model={model} />
    </li>
  );
}
