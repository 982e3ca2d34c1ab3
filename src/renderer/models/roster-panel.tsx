import { Pencil, Plus, Trash2, Users } from 'lucide-react';
import { type JSX, useState } from 'react';
import { defaultSamplingFor } from '../../shared/fighter';
import { givesOrders, viewOf } from '../../shared/fighter-spec';
import type { RosterFighter } from '../../shared/models';
import { promptFor } from '../../shared/prompts/fighter-prompt';
import { invoke } from '../bridge';
import { Badge } from '../ui/badge';
import { Button, IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { EmptyState } from '../ui/empty-state';
import { Panel } from '../ui/panel';
import { loadRoster, useCatalogue } from './catalogue-store';
import { partsOf } from './entries';
import { RosterDialog } from './roster-dialog';

const PURPOSE = '“Random pair” draws from these fighters, and the command line knows them by name.';

export function RosterPanel(): JSX.Element {
  const roster = useCatalogue((catalogue) => catalogue.roster);
  const [editing, setEditing] = useState<Partial<RosterFighter> | null>(null);
  const [removing, setRemoving] = useState<RosterFighter | null>(null);
  const add = (
    <Button icon={Plus} variant="primary" onClick={() => setEditing({})}>
      New fighter
    </Button>
  );
  return (
    <>
      {roster.length === 0 ? (
        <EmptyState icon={Users} title="No named fighters yet" action={add}>
          Give a model a name, with its own prompt, temperature and token cap. {PURPOSE}
        </EmptyState>
      ) : (
        <Panel title="Your fighters" note={PURPOSE} actions={add}>
          <table className="table models-table" aria-label="Roster">
            <thead>
              <tr>
                <th>Fighter</th>
                <th>Prompt</th>
                <th className="numeric">Temperature</th>
                <th className="numeric">Token cap</th>
                <th>
                  <span className="visually-hidden">Actions</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {roster.map((fighter) => (
                <RosterRow key={fighter.id} fighter={fighter} onEdit={setEditing} onRemove={setRemoving} />
              ))}
            </tbody>
          </table>
        </Panel>
      )}
      {editing && <RosterDialog entry={editing.entry ?? null} id={editing.id} onClose={() => setEditing(null)} />}
      {removing && <RemovalDialog fighter={removing} onClose={() => setRemoving(null)} />}
    </>
  );
}

interface RosterRowProps {
  fighter: RosterFighter;
  onEdit(fighter: RosterFighter): void;
  onRemove(fighter: RosterFighter): void;
}

function RosterRow({ fighter, onEdit, onRemove }: RosterRowProps): JSX.Element {
  const { nickname, spec, sampling } = fighter.entry;
  const { temperature, maxTokens, reasoning, grammar } = { ...defaultSamplingFor(givesOrders(spec)), ...sampling };
  const { title, place } = partsOf(spec);
  return (
    <tr>
      <th scope="row" className="models-wide">
        <div className="row">
          <strong className="truncate">{nickname}</strong>
          {viewOf(spec) === 'vision' && <Badge tone="accent">vision</Badge>}
          {givesOrders(spec) && <Badge tone="accent">orders</Badge>}
          {reasoning !== 'none' && <Badge tone="accent">{reasoning} reasoning</Badge>}
          {grammar && <Badge tone="accent">grammar</Badge>}
        </div>
        <p className="models-spec truncate dim" title={spec}>
          {title} · {place}
        </p>
      </th>
      <td className="models-prompt truncate">{promptFor(fighter.entry).label}</td>
      <td className="numeric">{temperature}</td>
      <td className="numeric">{maxTokens}</td>
      <td className="models-actions">
        <IconButton icon={Pencil} size="small" label={`Edit ${nickname}`} onClick={() => onEdit(fighter)} />
        <IconButton icon={Trash2} size="small" label={`Remove ${nickname}`} onClick={() => onRemove(fighter)} />
      </td>
    </tr>
  );
}

function RemovalDialog({ fighter: { id, entry }, onClose }: { fighter: RosterFighter; onClose(): void }): JSX.Element {
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="danger" onClick={() => invoke('roster.remove', { id }).then(loadRoster).then(onClose)}>
        Remove
      </Button>
    </>
  );
  return (
    <Dialog title={`Remove ${entry.nickname}?`} onClose={onClose} actions={actions}>
      <p className="dim">Its matches and its rating stay.</p>
    </Dialog>
  );
}
