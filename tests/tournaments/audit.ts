import type { App } from '../../src/main/app';
import type { Fault } from '../support/fake-provider';

export const SOAK_FAULTS: Fault[] = ['throttled', 'cut', 'hang', 'malformed'];

/** What the store holds of a tournament, whatever the tournament says of itself. */
export function auditOf(app: App, series: string) {
  const stored = [...app.store.matches.all({ series })];
  const rated = stored.filter((match) => match.rated);
  const faults = rated.map(({ id }) => app.store.matches.get(id).decisions.flatMap(({ fault }) => fault ?? []));
  return {
    rated: rated.length,
    ratedSlots: new Set(rated.map((match) => match.series!.slot)).size,
    voided: stored.filter((match) => match.outcome === 'void' && !match.rated).length,
    retried: faults.flat().length,
    ratedWithHang: faults.filter((texts) => texts.some((text) => text.includes('no first token'))).length,
  };
}
