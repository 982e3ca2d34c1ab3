import { type LucideIcon, Swords } from 'lucide-react';
import type { JSX } from 'react';
import { navigate } from '../navigation';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';

export function NoMatches({ icon }: { icon: LucideIcon }): JSX.Element {
  const actions = (
    <>
      <Button variant="primary" icon={Swords} onClick={() => navigate({ screen: 'fight' })}>
        Watch a fight
      </Button>
      <Button onClick={() => navigate({ screen: 'tournament' })}>Run a tournament</Button>
    </>
  );
  return (
    <EmptyState icon={icon} title="No rated matches on this board" action={actions}>
      A match counts when two different models or bots play it to the end. Each game and clock has its own board.
    </EmptyState>
  );
}
