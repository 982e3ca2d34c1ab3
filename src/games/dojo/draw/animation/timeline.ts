import type { DojoFighter } from '../../state';
import { mixPoses, type Pose } from '../figure/pose';
import { type Ease, easeIn, easeInOut, easeOut, progress } from '../geometry';

/** `time` is the match's frame, for what goes on while the action's own clock stands still. */
export type Animation = (fighter: DojoFighter, time: number) => Pose;

/** A pose, when it is reached, and how it is approached. */
export type Key = readonly [at: number, pose: Pose, ease?: Ease];

export function poseAt(at: number, [first, ...rest]: readonly [Key, ...Key[]]): Pose {
  let previous = first;
  for (const key of rest) {
    const [end, pose, ease = easeInOut] = key;
    if (at < end) return mixPoses(previous[1], pose, ease(progress(at, previous[0], end)));
    previous = key;
  }
  return previous[1];
}

/** 0 to 1 is an attack's start-up, 1 to 2 its active frames and 2 to 3 its recovery, whatever the rules make them. */
export function beatOf({ actionFrame, startup, active, recovery }: DojoFighter): number {
  if (actionFrame < startup) return actionFrame / startup;
  if (actionFrame < startup + active) return 1 + (actionFrame - startup) / active;
  return 2 + progress(actionFrame - startup - active, 0, recovery || 1);
}

/** How much of an action of a set length has been played. */
export function shareOf({ actionFrame, startup, active, recovery }: DojoFighter): number {
  return progress(actionFrame, 0, startup + active + recovery || 1);
}

export function overLength(...keys: [Key, ...Key[]]): Animation {
  return (fighter) => poseAt(shareOf(fighter), keys);
}

export function overBeats(...keys: [Key, ...Key[]]): Animation {
  return (fighter) => poseAt(beatOf(fighter), keys);
}

/** Anticipation, a snap to full reach on the first active frame, follow-through, and a return by way of `recoil`. */
export function strike(rest: Pose, windUp: Pose, blow: Pose, recoil: Pose = mixPoses(blow, windUp, 0.6)): Animation {
  return overBeats(
    [0, mixPoses(rest, windUp, 0.4)],
    [0.55, windUp, easeOut],
    [1, blow, easeIn],
    [2.1, mixPoses(blow, recoil, 0.1)],
    [2.55, recoil],
    [3, rest],
  );
}
