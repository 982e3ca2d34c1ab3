import { useEffect, useRef } from 'react';
import { useSettings } from '../../settings/settings-store';
import type { FrameSource } from '../frame-source';
import { Speaker } from './speaker';

/** Sounds a source's frames. No audio device is opened while it is off or muted. */
export function useSound(source: FrameSource, wanted = false): void {
  const volume = useSettings((settings) => (wanted && !settings.muted ? settings.volume : 0));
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
  useEffect(() => {
    if (audible) return source.subscribe((frame) => frame.game === 'dojo' && speaker.current?.hear(frame.state));
  }, [source, audible]);
}
