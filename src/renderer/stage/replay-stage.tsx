import { type JSX, useMemo } from 'react';
import { useStore } from 'zustand';
import { audienceNames } from '../../shared/display/audience-words';
import { KINDS } from '../../shared/fighter-kinds';
import { formatStoredCost } from '../../shared/format';
import { bySide, type Side } from '../../shared/game';
import { ordersFrom } from '../../shared/order-log';
import { fromPortable, type Replay } from '../../shared/replay';
import type { Playhead } from '../matches/playhead';
import { frameOfReply } from '../matches/replay-corner';
import { ReplayPicture } from '../matches/replay-picture';
import { useShortcuts } from '../matches/timeline';
import { MatchStage, resultBanner, type StageCorner } from './match-stage';
import { thoughtOf } from './thought';

const FRAMES_PER_REDRAW = 12;

export function ReplayStage({ replay, playhead }: { replay: Replay; playhead: Playhead }): JSX.Element {
  const { match, noPicture } = replay;
  const { identities, stats, orderLog = [] } = match;
  const decisions = useMemo(() => fromPortable(match).decisions, [match]);
  const named = useMemo(() => {
    const names = audienceNames(match.identities);
    return { ...match, fighters: bySide((side) => names[side] ?? '') };
  }, [match]);
  const frame = useStore(playhead.position, (now) => now.frame - (now.playing ? now.frame % FRAMES_PER_REDRAW : 0));
  useShortcuts(playhead);

  function cornerOf(side: Side): StageCorner {
    const { kind } = identities[side];
    const replied = decisions.filter((decision) => decision.side === side && frameOfReply(match, decision) <= frame);
    const orders = ordersFrom(orderLog.filter((event) => event.side === side && event.frame <= frame));
    const thought = KINDS[kind].replies ? thoughtOf(replied, orders) : { plan: '', words: '' };
    const cost = stats[side].costUsd === null ? null : formatStoredCost(stats[side], match);
    return { ...thought, kind, cost, reactionMs: stats[side].reactionMs };
  }

  const ended = noPicture !== null || frame === playhead.lastFrame;
  return (
    <MatchStage
      names={named.fighters}
      corners={bySide(cornerOf)}
      occasion="Replay"
      banner={ended ? resultBanner(match, named.fighters) : null}
    >
      {noPicture === null && <ReplayPicture match={named} playhead={playhead} />}
    </MatchStage>
  );
}
