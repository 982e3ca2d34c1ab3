import type { DrillStore } from '../league/drills/drills';
import { latestDrillResult, listDrillSummaries } from './drill-queries';
import type { Store } from './store';

export function createDrillStore({ read, writer }: Store): DrillStore {
  return {
    save: (result) => writer.call('insertDrillResult', result),
    latestOf: (fighterKey, drillsVersion) => read(latestDrillResult, fighterKey, drillsVersion),
    summaries: async () => read(listDrillSummaries),
  };
}
