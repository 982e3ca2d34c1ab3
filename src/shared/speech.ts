import { bySide, FRAME_MS, FRAMES_PER_SECOND, type Pair } from './game';
import type { ClockMode, Decision, FighterView } from './match';

export const SPEECH_FRAMES = 3 * FRAMES_PER_SECOND;

export interface Speech {
  text: string;
  /** Where the speaker stood, for a picture that does not tell. */
  from: FighterView['side'];
}

export type Speeches = Pair<Speech | null>;
type Spoken = Pick<Decision, 'side' | 'frame' | 'totalMs' | 'say' | 'state'>;

export function speechOf({ say, state }: Spoken): Speech | null {
  return say ? { text: say, from: state.me.side } : null;
}

/** What each fighter of a finished match is saying on a frame. Words come with the end of their reply. */
export function speechesAt(match: { clock: ClockMode; decisions: readonly Spoken[] }, frame: number): Speeches {
  const isHeard = ({ frame: asked, totalMs }: Spoken): boolean => {
    const age = frame - asked - (match.clock === 'live' ? (totalMs ?? 0) / FRAME_MS : 0);
    return age >= 0 && age < SPEECH_FRAMES;
  };
  return bySide((side) => {
    const decision = match.decisions.findLast((each) => each.say && each.side === side && isHeard(each));
    return decision ? speechOf(decision) : null;
  });
}
