import { type JSX, useMemo } from 'react';
import { audienceNames } from '../../shared/display/audience-words';
import { KINDS } from '../../shared/fighter-kinds';
import { formatCost } from '../../shared/format';
import { bySide, type Pair, type Side } from '../../shared/game';
import type { MatchStatus } from '../../shared/match';
import { MatchCanvas } from '../match/match-canvas';
import { type LiveMatch, reactionOf } from '../match/use-match';
import { MatchStage, resultBanner, type StageCorner } from './match-stage';
import { listOf, thoughtOf } from './thought';

const SHOWN_MOVES = 3;

/** In words of its own, since a status's detail may name a server or a file. */
function bannerOf(status: MatchStatus, names: Pair<string>): string | null {
  switch (status.state) {
    case 'playing':
      return null;
    case 'preparing':
      return 'Getting ready';
    case 'paused':
      return 'Paused';
    case 'ended':
      return resultBanner(status.summary, names);
    default:
      return `Waiting for ${names[status.side]}`;
  }
}

function cornerOf(match: LiveMatch, side: Side): StageCorner {
  const { kind } = match.identities[side];
  const { costUsd, estimated } = match.spend[side];
  const decisions = match.decisions.filter((decision) => decision.side === side);
  const thought = KINDS[kind].replies
    ? thoughtOf(decisions, match.orders[side])
    : { plan: listOf(match.playedMoves[side].slice(-SHOWN_MOVES).map(({ move }) => move)), words: '' };
  const cost = costUsd === null ? null : formatCost(costUsd, estimated);
  return { ...thought, kind, cost, reactionMs: reactionOf(match, side) };
}

interface LiveStageProps {
  match: LiveMatch;
  /** As a larger field calls them. */
  names?: Pair<string>;
  occasion?: string;
}

export function LiveStage({ match, names: given, occasion = 'Live' }: LiveStageProps): JSX.Element {
  const { id, identities, decisions, speed, status } = match;
  const own = useMemo(() => audienceNames(identities), [identities]);
  const names = given ?? bySide((side) => own[side] ?? '');
  const corners = bySide((side) => cornerOf(match, side));
  return (
    <MatchStage names={names} corners={corners} occasion={occasion} banner={bannerOf(status, names)}>
      <MatchCanvas matchId={id} names={names} decisions={decisions} speed={speed} sound />
    </MatchStage>
  );
}
