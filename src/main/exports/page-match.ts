import { publicName } from '../../shared/display/audience-words';
import { shortNames } from '../../shared/display/short-names';
import { givesOrders } from '../../shared/fighter-spec';
import { formatCount } from '../../shared/format';
import { bySide, SIDES } from '../../shared/game';
import type { Decision, MatchRecord, RecordedSituation } from '../../shared/match';
import type { PageMatch } from '../../shared/match-page';
import type { DecisionWith } from '../../shared/replay';
import { isForfeit } from '../../shared/result';

/** How much of a match's text is kept. */
export interface Allowance {
  /** The most characters of one decision's reasoning, and of its reply. */
  reasoning: number;
  reply: number;
  /** One in this many of each side's decisions. */
  every: number;
}

/** From everything down. Reasoning goes before replies do, and whole decisions go last. */
export const ALLOWANCES: readonly Allowance[] = [
  { reasoning: Number.POSITIVE_INFINITY, reply: Number.POSITIVE_INFINITY, every: 1 },
  ...[4000, 2000, 1000, 500, 250, 120].map((most) => ({ reasoning: most, reply: Math.max(500, most), every: 1 })),
  ...[1, 2, 4, 8, 16, 64, 256].map((every) => ({ reasoning: 60, reply: 200, every })),
];

type View = RecordedSituation['me'];

const MOST_REJECTIONS = 8;

/** The start and the end, which is where a model sets out and where it decides. */
function shortened(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most / 2)} … ${text.slice(-most / 2)}`;
}

function shownView({ health, meter, side, airborne, stunned, roundsWon }: View): View {
  return { health, meter, side, airborne, stunned, roundsWon, lastMoves: [] };
}

/** Even where only its address tells a fighter from the other, since the page gives each a colour. */
function shownName(name: string): string {
  const plain = publicName(name);
  return shortNames([plain])(plain);
}

function shownDecision(decision: Decision, allowance: Allowance): DecisionWith<number> {
  const { state, reply, reasoning, rejected, fault, firstMoveMs, totalMs } = decision;
  const { me, opponent, history, notes, invented, ...situation } = state;
  return {
    ...decision,
    state: { ...situation, me: shownView(me), opponent: shownView(opponent), moves: [], powerMoves: [] },
    prompt: { system: 0, turn: '' },
    reply: shortened(reply, allowance.reply),
    reasoning: shortened(reasoning, allowance.reasoning),
    rejected: rejected.slice(0, MOST_REJECTIONS),
    // A provider's message can name an account or an address.
    fault: fault && 'the request failed.',
    firstTokenMs: null,
    firstInputMs: null,
    firstMoveMs: firstMoveMs && Math.round(firstMoveMs),
    totalMs: totalMs && Math.round(totalMs),
  };
}

function describeCuts(kept: Decision[], { reasoning, reply, every }: Allowance): string | null {
  const cuts = [
    kept.some((each) => each.reasoning.length > reasoning) &&
      `reasoning is cut to ${formatCount(reasoning)} characters`,
    kept.some((each) => each.reply.length > reply) && `replies are cut to ${formatCount(reply)} characters`,
    every > 1 && `one decision in ${every} is shown`,
  ].filter(Boolean);
  return cuts.length > 0 ? `To keep this page small, ${new Intl.ListFormat('en').format(cuts as string[])}.` : null;
}

/** A page is for the public, so it gets no prompt, setting, provider's message or server's address. */
export function pageMatch(record: MatchRecord, allowance: Allowance): PageMatch {
  const { recording, identities } = record;
  const fighters = bySide((side) => shownName(record.fighters[side]));
  const kept = SIDES.flatMap((side) =>
    record.decisions.filter((each) => each.side === side).filter((_, place) => place % allowance.every === 0),
  );
  return {
    match: {
      ...record,
      fighters,
      fighterKeys: fighters,
      identities: bySide((side) => {
        const { kind, entry } = identities[side];
        const spec = `${kind}:fighter${givesOrders(entry.spec) ? ':orders' : ''}`;
        return { kind, key: fighters[side], name: fighters[side], entry: { spec } };
      }),
      reason: isForfeit(record) ? 'By forfeit' : null,
      sent: [null, null],
      stats: bySide((side) => ({ ...record.stats[side], inventions: [], refusals: [] })),
      systemPrompts: [],
      decisions: kept.map((decision) => shownDecision(decision, allowance)),
      recording: null,
    },
    recording: { ...recording, game: record.game, inputs: Buffer.from(recording?.inputs ?? []).toString('base64') },
    cuts: describeCuts(kept, allowance),
  };
}
