import { create } from 'zustand';
import { type Problem, toProblem } from '../../shared/errors';
import type { Entry } from '../../shared/fighter';
import type { TrialCell, TrialRequest } from '../../shared/studio';
import { invoke, onEvent } from '../bridge';
import { useChoices, useFocus, type Workbench } from './studio-store';

export interface Trial extends TrialRequest {
  id: number;
  cells: TrialCell[];
  running: boolean;
  problem: Problem | null;
}

/** The latest try, which outlasts a visit to another screen. */
export const useTrial = create<Trial | null>(() => null);

function update(id: number, change: (trial: Trial) => Partial<Trial>): void {
  const trial = useTrial.getState();
  if (trial?.id === id) useTrial.setState({ ...trial, ...change(trial) }, true);
}

onEvent('studio.trialCell', ({ id, ...cell }) => update(id, ({ cells }) => ({ cells: [...cells, cell] })));

export function trialModels({ model, others }: { model: Entry | null; others: Entry[] }): Entry[] {
  return model ? [model, ...others.filter(({ spec }) => spec !== model.spec)] : [];
}

export async function startTrial({ working, previous, check }: Workbench): Promise<void> {
  useFocus.setState({ tab: 'try' });
  const models = trialModels(useChoices.getState());
  if (models.length === 0 || !check.prompt || useTrial.getState()?.running) return;
  const prompts = previous ? [working, previous] : [working];
  const request = { id: Math.random(), models, prompts, stored: useFocus.getState().stored };
  useTrial.setState({ ...request, cells: [], running: true, problem: null }, true);
  const problem = await invoke('studio.try', request).then(() => null, toProblem);
  update(request.id, () => ({ running: false, problem }));
}
