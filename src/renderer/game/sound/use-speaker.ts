import { type RefObject, useEffect, useRef } from 'react';
import { Speaker } from './speaker';
import { useVolume } from './volume';

/** A speaker at the user's volume. There is none, and no audio device is open, while sound is off or muted. */
export function useSpeaker(wanted = false): RefObject<Speaker | null> {
  const volume = useVolume((chosen) => (wanted ? chosen : 0));
  const audible = volume > 0;
  const speaker = useRef<Speaker | null>(null);

  useEffect(() => {
    if (!audible) return;
    const opened = new Speaker();
    speaker.current = opened;
    return () => {
      speaker.current = null;
      opened.close();
    };
  }, [audible]);
  useEffect(() => speaker.current?.setVolume(volume), [volume]);
  return speaker;
}
