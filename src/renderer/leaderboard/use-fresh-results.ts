import { useEffect, useEffectEvent, useRef } from 'react';
import { useEdited } from '../edits/edits';
import { useEvent } from '../hooks';

const REFRESH_MS = 1500;

/** Follows new results without redrawing for each match of a tournament. The command line's show on focus. */
export function useFreshResults(reload: () => void): void {
  const timer = useRef<number | undefined>(undefined);
  const refresh = useEffectEvent(reload);
  useEdited(reload);
  useEvent('match.saved', () => {
    timer.current ??= window.setTimeout(() => {
      timer.current = undefined;
      reload();
    }, REFRESH_MS);
  });
  useEffect(() => {
    const onFocus = (): void => refresh();
    window.addEventListener('focus', onFocus);
    return () => {
      window.removeEventListener('focus', onFocus);
      window.clearTimeout(timer.current);
    };
  }, []);
}
