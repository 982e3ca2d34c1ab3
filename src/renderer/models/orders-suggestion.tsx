import { ClipboardList } from 'lucide-react';
import type { JSX } from 'react';
import { whyOrders } from '../../shared/display/order-words';
import type { Entry } from '../../shared/fighter';
import { fightingWith } from '../../shared/prompts/fighter-prompt';
import { useEvent, useQuery } from '../hooks';
import { Button } from '../ui/button';

/** For the live clock. Nothing unless the model is too slow to fight well with move lists. */
export function OrdersSuggestion({
  value,
  onChange,
}: {
  value: Entry;
  onChange(entry: Entry): void;
}): JSX.Element | null {
  const { data: reactionMs, reload } = useQuery('play.reactionMs', { spec: value.spec });
  useEvent('match.saved', reload);
  const reason = whyOrders(value, reactionMs ?? null);
  if (!reason) return null;
  return (
    <div className="row">
      <p className="grow field-hint">{reason}</p>
      <Button size="small" icon={ClipboardList} onClick={() => onChange(fightingWith(value, true))}>
        Use standing orders
      </Button>
    </div>
  );
}
