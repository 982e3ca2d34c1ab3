import type { ComponentProps, JSX } from 'react';
import { plural } from '../../shared/format';
import type { ModelSource } from '../../shared/models';
import { Badge } from '../ui/badge';
import { useCatalogue } from './catalogue-store';

function describe({ state, models, problem }: ModelSource): [string, ComponentProps<typeof Badge>['tone']?] {
  if (state === 'no-key') return ['No key'];
  if (state === 'not-running') return ['Not running'];
  if (state === 'unlisted') return ['Asking…'];
  if (state === 'failed') return ['Failed', 'bad'];
  if (problem) return ['Offline', 'warning'];
  return models.length > 0 ? [plural(models.length, 'model'), 'good'] : ['No models'];
}

export function SourceState({ source }: { source: ModelSource }): JSX.Element {
  const isAsking = useCatalogue(({ asking }) => source.id in asking);
  const [text, tone] = isAsking && source.models.length === 0 ? ['Asking…'] : describe(source);
  return <Badge tone={tone}>{text}</Badge>;
}
