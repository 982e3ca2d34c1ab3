import { create } from 'zustand';
import { type Problem, toProblem } from '../../shared/errors';
import type { Entry } from '../../shared/fighter';
import type { DrillsRequest, TrialCell, TrialRequest } from '../../shared/studio';
import { invoke, onEvent } from '../bridge';
import { startDrills } from './drill-store';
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

export function requestFor({ working, previous }: Workbench): DrillsRequest {
  return { models: trialModels(useChoices.getState()), prompts: previous ? [working, previous] : [working] };
}

/** Runs the drills, or tries the one situation that is chosen. */
export async function startTrial(bench: Workbench): Promise<void> {
  useFocus.setState({ tab: 'try' });
  const chosen = requestFor(bench);
  const { scope, scene, stored } = useFocus.getState();
  if (chosen.models.length === 0 || !bench.check.prompt) return;
  if (scope === 'drills') return startDrills(chosen);
  if (useTrial.getState()?.running) return;
  const request = { id: Math.random(), ...chosen, scene: scene === 'stored' ? (stored ?? 0) : scene };
  useTrial.setState({ ...request, cells: [], running: true, problem: null }, true);
  const problem = await invoke('studio.try', request).then(() => null, toProblem);
  update(request.id, () => ({ running: false, problem }));
}
