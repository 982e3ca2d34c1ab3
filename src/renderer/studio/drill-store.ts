import { create } from 'zustand';
import { type Problem, toProblem } from '../../shared/errors';
import type { DrillNews, DrillsRequest } from '../../shared/studio';
import { invoke, onEvent } from '../bridge';

export interface Drilling extends DrillsRequest {
  id: number;
  /** The latest of each model and prompt. */
  news: DrillNews[];
  running: boolean;
  problem: Problem | null;
}

/** The latest drills, which outlast a visit to another screen. */
export const useDrilling = create<Drilling | null>(() => null);

function update(id: number, change: (drilling: Drilling) => Partial<Drilling>): void {
  const drilling = useDrilling.getState();
  if (drilling?.id === id) useDrilling.setState({ ...drilling, ...change(drilling) }, true);
}

onEvent('studio.drillNews', ({ id, ...latest }) =>
  update(id, ({ news }) => ({
    news: [...news.filter(({ model, prompt }) => model !== latest.model || prompt !== latest.prompt), latest],
  })),
);

export async function startDrills(chosen: DrillsRequest): Promise<void> {
  if (useDrilling.getState()?.running) return;
  const request = { id: Math.random(), ...chosen };
  useDrilling.setState({ ...request, news: [], running: true, problem: null }, true);
  const problem = await invoke('studio.drill', request).then(() => null, toProblem);
  update(request.id, () => ({ running: false, problem }));
}
