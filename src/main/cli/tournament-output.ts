import { BOARD_NOTES, groupsOf } from '../../shared/display/board-table';
import { bracketText } from '../../shared/display/bracket-words';
import {
  assumedPriceNote,
  budgetWarning,
  describeAmount,
  describeBound,
  MEASURING_NOTE,
  otherVoidReasons,
  progressOf,
  UPPER_ESTIMATE_NOTE,
  verdictOf,
} from '../../shared/display/tournament-words';
import { formatDateTime, formatDuration, formatPercent, plural } from '../../shared/format';
import { formatPlaceRange, formatRecord, matchesIn } from '../../shared/standings';
import {
  FORMAT_TITLES,
  type NamedStanding,
  STATE_TITLES,
  type TournamentEstimate,
  type TournamentListing,
  type TournamentView,
} from '../../shared/tournament';
import { type Column, table } from './output';

const STANDING_COLUMNS: Column<NamedStanding>[] = [
  { title: 'Place', cell: ({ place }) => place, right: true },
  { title: 'Could be', cell: formatPlaceRange, right: true },
  { title: 'Fighter', cell: ({ name }) => name },
  { title: 'Rating', cell: ({ rating }) => rating.toFixed(0), right: true },
  { title: '95% interval', cell: ({ low, high }) => `${low.toFixed(0)}–${high.toFixed(0)}`, right: true },
  { title: 'W–L–D', cell: formatRecord, right: true },
];

const LISTING_COLUMNS: Column<TournamentListing>[] = [
  { title: 'Name', cell: ({ name }) => name },
  { title: 'Started', cell: ({ createdAt }) => formatDateTime(createdAt) },
  { title: 'Format', cell: ({ format }) => FORMAT_TITLES[format] },
  { title: 'Fighters', cell: ({ fighters }) => fighters, right: true },
  { title: 'Played', cell: progressOf, right: true },
  { title: 'State', cell: ({ state }) => STATE_TITLES[state] },
];

export function listingText(tournaments: readonly TournamentListing[]): string {
  return tournaments.length === 0 ? 'No tournaments yet.' : table(LISTING_COLUMNS, tournaments);
}

export function priceAdvice(models: readonly string[]): string {
  if (models.length === 0) return '';
  return `${assumedPriceNote(models)} To enter the true one: ringside price ${models[0]} INPUT OUTPUT`;
}

export function estimateText(estimate: TournamentEstimate): string {
  const { matches, seconds, spend, budget } = estimate;
  const bound = describeBound(spend, budget);
  const cost = bound ? `and about ${describeAmount(spend)}. It stops at ${bound}.` : 'at no cost.';
  const text = `${plural(matches, 'match', 'matches')} in about ${formatDuration(Math.max(1, seconds))}, ${cost}`;
  return [text, budgetWarning(estimate), priceAdvice(estimate.priceAssumed)].filter(Boolean).join(' ');
}

export function progressLine(view: TournamentView): string {
  const { voided, running, spent, secondsLeft } = view;
  if (view.measuring) return MEASURING_NOTE;
  return [
    `${progressOf(view)} played`,
    voided > 0 && `${voided} void`,
    `${running.length} running`,
    (spent.usd > 0 || spent.tokens > 0) && describeAmount(spent, view.estimated),
    secondsLeft !== null && `${formatDuration(secondsLeft)} left`,
  ]
    .filter(Boolean)
    .join(', ');
}

function resumeAdvice({ name, state, reason, bracket, benched }: TournamentView): string {
  const typed = /^[\w.-]+$/.test(name) ? name : JSON.stringify(name);
  const raise = reason?.includes('tokens') ? ' --token-cap N' : ' --budget USD';
  const walkover =
    bracket && benched.length > 0 ? "\nAdd --walkover to send a benched fighter's opponent through." : '';
  return `To go on: ringside tournament --resume ${typed}${state === 'out-of-budget' ? raise : ''}${walkover}`;
}

export function tournamentText(view: TournamentView): string {
  const { name, state, reason, voided, spent, lateFrameShare, benched, bracket } = view;
  const groups = bracket ? [] : groupsOf(view.standings.filter((row) => matchesIn(row) > 0));
  const totals = [
    `${progressOf(view)} played`,
    `${voided} void`,
    `${formatPercent(lateFrameShare)} late frames`,
    `${describeAmount(spent, view.estimated)} spent`,
  ];
  return [
    bracket && bracketText(bracket),
    ...groups.map(({ title, rows }) => (title ? `${title}\n` : '') + table(STANDING_COLUMNS, rows)),
    groups.length > 1 && BOARD_NOTES.groups,
    verdictOf(view),
    view.estimated && UPPER_ESTIMATE_NOTE,
    otherVoidReasons(view)
      .map((fault) => `Void: ${fault}`)
      .join('\n'),
    benched.map((fighter) => `${fighter.name} is benched. ${fighter.cause}`).join('\n'),
    [`${name}: ${STATE_TITLES[state]}. ${totals.join(', ')}.`, reason, state !== 'finished' && resumeAdvice(view)]
      .filter(Boolean)
      .join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}
