import { Square } from 'lucide-react';
import type { JSX } from 'react';
import type { ChannelArgs } from '../../shared/ipc/contract';
import { invoke } from '../bridge';
import { Button } from '../ui/button';

/** It takes the place of the button that began the task, so it ignores the second half of a double click. */
export function StopButton({ task }: ChannelArgs<'studio.stop'>): JSX.Element {
  return (
    <Button icon={Square} onClick={({ detail: clicks }) => clicks < 2 && invoke('studio.stop', { task })}>
      Stop
    </Button>
  );
}
