import { useEffect } from 'react';
import type { Check } from '../../shared/setup';
import { type Query, useEvent, useQuery } from '../hooks';

/** Checks again after a download, and when the user comes back to the window, perhaps from starting Docker. */
export function useChecks(): Query<Check[]> {
  const checks = useQuery('setup.checks');
  const { reload } = checks;
  const failing = checks.data?.some(({ ok }) => !ok) ?? false;
  useEvent('setup.pulling', (progress) => progress ?? reload());
  useEffect(() => {
    if (failing) window.addEventListener('focus', reload);
    return () => window.removeEventListener('focus', reload);
  }, [failing, reload]);
  return checks;
}
