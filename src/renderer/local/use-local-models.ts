import { useState } from 'react';
import type { LocalModel } from '../../shared/local-models';
import { type Query, useEvent, useQuery } from '../hooks';

/** The catalogue and the user's own files, as their downloads progress. */
export function useLocalModels(): Pick<Query<LocalModel[]>, 'data' | 'problem'> {
  const { data, problem } = useQuery('local.list');
  const [changed, setChanged] = useState<LocalModel[]>();
  useEvent('local.changed', setChanged);
  return { data: changed ?? data, problem };
}
