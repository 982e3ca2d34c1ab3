import { useCallback, useEffect, useMemo, useState } from 'react';
import { FRAME_MS, type Side } from '../../shared/game';
import type { Decision } from '../../shared/match';
import { SPEECH_FRAMES, type Speech, type Speeches, speechOf } from '../../shared/speech';

function useSpeech(decisions: readonly Decision[], side: Side): Speech | null {
  const latest = decisions.findLast((decision) => decision.side === side && decision.say);
  const index = latest?.index;
  const [faded, setFaded] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setFaded(index), SPEECH_FRAMES * FRAME_MS);
    return () => clearTimeout(timer);
  }, [index]);
  return useMemo(() => (latest && latest.index !== faded ? speechOf(latest) : null), [latest, faded]);
}

/** What the fighters of a running match have just said. */
export function useSpeeches(decisions: readonly Decision[]): () => Speeches {
  const [first, second] = [useSpeech(decisions, 0), useSpeech(decisions, 1)];
  return useCallback(() => [first, second], [first, second]);
}
