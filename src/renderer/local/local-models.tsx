import { ListX, Trash2 } from 'lucide-react';
import { type JSX, useState } from 'react';
import { describeDownload, formatBytes, type LocalModel } from '../../shared/local-models';
import { invoke } from '../bridge';
import { useAction } from '../hooks';
import { Badge } from '../ui/badge';
import { Button, IconButton } from '../ui/button';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { Panel } from '../ui/panel';
import { ProblemNote } from '../ui/problem-note';
import { DownloadProblems, DownloadProgress, nextStep, OwnFileButton } from './download-parts';
import { useLocalModels } from './use-local-models';

/** Downloads, deletes and lists the files of the in-app model. */
export function LocalModels(): JSX.Element {
  const { data: models = [], problem } = useLocalModels();
  const [doomed, setDoomed] = useState<LocalModel | null>(null);
  const choose = useAction(() => invoke('local.chooseFile'));
  const remove = useAction(({ spec }: LocalModel) => invoke('local.remove', { spec }));

  return (
    <Panel
      title="In-app models"
      note="They run on this computer, for free and with no account. Those that are ready appear in every picker."
      actions={<OwnFileButton onClick={choose.run} />}
    >
      <ul className="local-rows">
        {models.map((model) => (
          <Row key={model.spec} model={model} onRemove={model.catalogue ? setDoomed : remove.run} />
        ))}
      </ul>
      <DownloadProblems models={models} />
      <ProblemNote problem={choose.problem ?? remove.problem ?? problem} />
      {doomed && (
        <ConfirmDialog
          question={{
            title: `Delete ${doomed.title}?`,
            text: 'Its matches and its rating stay. To fight with it again, you will have to download it again.',
            action: 'Delete',
            onConfirm: () => remove.run(doomed),
          }}
          onClose={() => setDoomed(null)}
        />
      )}
    </Panel>
  );
}

function Row({ model, onRemove }: { model: LocalModel; onRemove(model: LocalModel): void }): JSX.Element {
  const { spec, title, bytes, catalogue, download } = model;
  const ready = download.state === 'ready';
  const step = catalogue && !ready ? nextStep(model) : null;
  const takesSpace = ready || ('receivedBytes' in download && download.receivedBytes > 0);
  const facts = catalogue ? [catalogue.maker, catalogue.licence, catalogue.note] : [spec];
  const details = [...(bytes > 0 ? [formatBytes(bytes)] : []), ...facts].join(' · ');
  return (
    <li className="row local-row">
      <div className="grow">
        <h3 className="truncate">{title}</h3>
        <p className="dim truncate" title={details}>
          {details}
        </p>
      </div>
      <DownloadProgress model={model} />
      {step ? (
        <Button size="small" icon={step.icon} aria-label={`${step.label}: ${title}`} onClick={step.take}>
          {step.label}
        </Button>
      ) : (
        <Badge tone={ready ? 'good' : 'warning'}>{describeDownload(model)}</Badge>
      )}
      <IconButton
        size="small"
        icon={catalogue ? Trash2 : ListX}
        label={catalogue ? `Delete ${title}` : `Take ${title} off the list`}
        disabled={catalogue !== null && !takesSpace}
        onClick={() => onRemove(model)}
      />
    </li>
  );
}
