import { Trash2 } from 'lucide-react';
import { type JSX, useState } from 'react';
import type { Entry } from '../../shared/fighter';
import { givesOrders, withOrders } from '../../shared/fighter-spec';
import { invoke } from '../bridge';
import { Button } from '../ui/button';
import { Switch } from '../ui/switch';

export function ProgramOptions({ value, onChange }: { value: Entry; onChange(entry: Entry): void }): JSX.Element {
  const [forgotten, setForgotten] = useState(false);
  const forget = (): Promise<void> => invoke('programs.remove', { entry: value }).then(() => setForgotten(true));
  return (
    <>
      <Switch
        label="Standing orders"
        checked={givesOrders(value.spec)}
        onChange={(on) => onChange({ ...value, spec: withOrders(value.spec, on) })}
      />
      <p className="dim">{forgotten ? 'It will not run until it is added again.' : `Runs in ${value.folder}`}</p>
      <Button variant="quiet" icon={Trash2} disabled={forgotten} onClick={forget}>
        Forget this program
      </Button>
    </>
  );
}
