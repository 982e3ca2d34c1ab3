import { useEffect } from 'react';
import type { ChannelResult } from '../../shared/ipc/contract';
import { type Query, useEvent, useQuery } from '../hooks';

/** Checks again after a long task, and when the user comes back to the window, perhaps from installing something. */
export function useChecks(): Query<ChannelResult<'setup.checks'>> {
  const checks = useQuery('setup.checks');
  const { reload } = checks;
  const failing = checks.data?.checks.some(({ ok }) => !ok) ?? false;
  useEvent('setup.pulling', (progress) => progress ?? reload());
  useEvent('setup.selfChecking', (progress) => progress ?? reload());
  useEffect(() => {
    if (failing) window.addEventListener('focus', reload);
    return () => window.removeEventListener('focus', reload);
  }, [failing, reload]);
  return checks;
}
