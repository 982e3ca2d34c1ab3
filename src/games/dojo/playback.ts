import { gameRulesOf } from '../../shared/clocks';
import { plural } from '../../shared/format';
import type { MatchSummary } from '../../shared/match';
import type { Verification } from '../../shared/replay';
import { isForfeit } from '../../shared/result';
import type { GamePlayback } from '../module';
import { type DojoRecording, rulesVersionOf } from './recording';
import { Playback } from './replay';

/** Plays the inputs again, and holds everything that the record claims against what happens. */
function verify(match: MatchSummary, recording: DojoRecording, replay: Playback): Verification {
  const { verified, finished, winner, roundsWon } = replay.verify();
  const { setup } = replay;
  const forfeited = isForfeit(match);
  const checks: [passed: boolean, otherwise: string][] = [
    [verified, 'The inputs do not give the recorded checksum.'],
    [
      rulesVersionOf(recording.rules) === gameRulesOf(match.rulesVersion),
      'It was played by other rules than those it names.',
    ],
    [
      (['seed', 'rounds', 'roundSeconds', 'superArt'] as const).every((key) => setup[key] === match[key]),
      'It was played with other settings than those it names.',
    ],
    [replay.frames === match.frames, 'The inputs are not as long as the match.'],
    [
      roundsWon.every((won, side) => won === match.roundsWon[side]) &&
        (match.outcome === 'void' || (finished ? winner === match.winner : forfeited)),
      'The inputs give another result than the recorded one.',
    ],
  ];
  const failed = checks.find(([passed]) => !passed);
  if (failed) return { status: 'mismatch', detail: failed[1] };
  const detail = `${plural(replay.frames, 'frame')} played again give the same result and checksum ${recording.checksum}.`;
  return { status: 'verified', detail };
}

export default {
  open(record, { rules = '', checksum = '', ...rest }) {
    const recording = { ...rest, rules, checksum };
    const playback = new Playback(recording);
    return {
      frameAt: async (frame) => ({ game: 'dojo', state: playback.stateAt(frame) }),
      verify: () => verify(record, recording, playback),
    };
  },
} satisfies GamePlayback;
