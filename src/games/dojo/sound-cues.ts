import { FRAMES_PER_SECOND, SCREEN } from '../../shared/game';
import { cameraOf } from './draw/camera';
import { type DojoState, type ImpactKind, SUBPIXELS } from './state';

export type SoundName = ImpactKind | 'round' | 'fight' | 'time' | 'tick' | 'victory';

export interface Cue {
  name: SoundName;
  /** 1 light to 4 super. */
  strength: number;
  /** -1 is left and 1 is right. */
  pan: number;
}

/** A longer gap than this is a seek, which should be silent. */
const MAX_SKIPPED_FRAMES = 20;
const TICKING_SECONDS = 5;

function announcements(before: DojoState, now: DojoState): SoundName[] {
  const seconds = ({ timerFrames }: DojoState): number => Math.ceil(timerFrames / FRAMES_PER_SECOND);
  const calling = ({ phase, phaseFrame }: DojoState): boolean => phase === 'intro' && phaseFrame >= 6;
  if (calling(now) && !calling(before)) return ['round'];
  if (now.phase === before.phase)
    return seconds(now) < seconds(before) && seconds(now) <= TICKING_SECONDS ? ['tick'] : [];
  if (now.phase === 'fight') return ['fight'];
  if (now.phase === 'outro' && now.roundEnd === 'time') return ['time'];
  return now.phase === 'over' && now.winner !== null ? ['victory'] : [];
}

/** What is heard on the way from one state to the next, including in frames that were skipped. */
export function cuesBetween(before: DojoState, now: DojoState): Cue[] {
  const elapsed = now.frame - before.frame;
  if (elapsed <= 0 || elapsed > MAX_SKIPPED_FRAMES) return [];
  const impacts = now.impacts.filter(({ frame }) => frame > before.frame);
  return [
    ...announcements(before, now).map((name) => ({ name, strength: 3, pan: 0 })),
    ...impacts.map(({ kind, strength, x }) => ({
      name: kind,
      strength,
      pan: (x / SUBPIXELS - cameraOf(now).x) / SCREEN.width,
    })),
  ];
}
