import type { Command } from 'commander';
import { UsageError } from '../../../shared/errors';
import type { Format, TournamentBounds, TournamentRequest } from '../../../shared/tournament';
import type { App } from '../../app';
import type { Tournament } from '../../league/tournaments/tournament';
import { commentate } from '../commentary';
import { contestantsOf } from '../entries';
import { keepAwake } from '../keep-awake';
import { type MatchFlags, matchOptionsOf } from '../options';
import type { Session } from '../session';
import { estimateText, listingText, progressLine, tournamentText } from '../tournament-output';

const STATUS_MS = 250;
/** A log gets a line this often, where a terminal has one line redrawn. */
const LOG_MS = 10_000;
const BOUND_FLAGS = ['matches', 'concurrency', 'budget', 'tokenCap', 'oneAtATime', 'json'];

interface Flags extends MatchFlags, Omit<TournamentBounds, 'budgetUsd'> {
  format: Format;
  name?: string;
  budget?: number;
  estimate?: boolean;
  config?: string;
  yes?: boolean;
  resume?: string;
  list?: boolean;
  walkover?: boolean;
}

function boundsOf({ matches, concurrency, budget, tokenCap, oneAtATime }: Flags): TournamentBounds {
  return { matches, concurrency, budgetUsd: budget, tokenCap, oneAtATime };
}

async function requestOf(app: App, fighters: string[], flags: Flags): Promise<TournamentRequest> {
  const { name, format, seed } = flags;
  const entries = await contestantsOf(app, fighters, flags);
  return { ...boundsOf(flags), name, format, seed, entries, options: matchOptionsOf(flags) };
}

/** The first thing typed that is not among the options allowed. */
function typedBeyond(command: Command, allowed: readonly string[]): string | undefined {
  const typed = command.options.filter((option) => command.getOptionValueSource(option.attributeName()) === 'cli');
  const option = typed.find((each) => !allowed.includes(each.attributeName()));
  return option?.long ?? (command.args.length > 0 ? 'fighters' : undefined);
}

function refuseChanges(command: Command): void {
  const changed = typedBeyond(command, ['resume', 'walkover', ...BOUND_FLAGS]);
  if (!changed) return;
  throw new UsageError(
    `--resume takes no ${changed}: a tournament keeps those that it started with.`,
    'Only --matches, --concurrency, --budget, --token-cap and --one-at-a-time can change.',
  );
}

async function experimentRequest(app: App, path: string, flags: Flags, command: Command): Promise<TournamentRequest> {
  const changed = typedBeyond(command, ['config', 'yes', 'estimate', 'name', 'seed', ...BOUND_FLAGS]);
  if (changed) throw new UsageError(`--config takes no ${changed}.`, 'Put that in the file.');
  const { openExperiment } = await import('../../experiments/open-experiment');
  const { request, needsConsent } = await openExperiment(app, path, {
    ...boundsOf(flags),
    name: flags.name,
    seed: flags.seed,
  });
  if (needsConsent.length === 0 || flags.yes || flags.estimate) return request;
  throw new UsageError(`This experiment would ${needsConsent.join(', and ')}.`, 'If you trust it, add --yes.');
}

async function follow({ app, signal, output }: Session, tournament: Tournament): Promise<void> {
  const stop = (): void => tournament.stop();
  if (signal.aborted) stop();
  signal.addEventListener('abort', stop);
  output.progress(`Playing "${tournament.plan.name}". Ctrl-C stops it, and --resume goes on.`);
  const letSleep = keepAwake();
  let reasonsTold = tournament.view().voidReasons.length;
  let told: string | undefined;
  const report = (): void => {
    const view = tournament.view();
    const shown = view.oneAtATime && output.interactive ? app.arena.find(view.running[0]?.id ?? '') : undefined;
    if (shown && shown.id !== told) commentate(shown, output);
    told = shown?.id;
    for (const reason of view.voidReasons.slice(reasonsTold)) output.progress(`Void: ${reason}`);
    reasonsTold = view.voidReasons.length;
    if (!shown) output[output.interactive ? 'status' : 'progress'](progressLine(view));
  };
  const ticker = setInterval(report, output.interactive ? STATUS_MS : LOG_MS);
  const {
    running: _running,
    secondsLeft: _secondsLeft,
    measuring: _measuring,
    ...result
  } = await tournament.done.finally(() => {
    clearInterval(ticker);
    letSleep();
  });
  output.result(result, () => tournamentText(tournament.view()));
  if (result.state !== 'finished' && (result.state !== 'waiting' || signal.aborted)) process.exitCode = 1;
}

export async function run(session: Session, fighters: string[], flags: Flags, command: Command): Promise<void> {
  const { app, output } = session;
  if (flags.list) {
    const listings = await app.tournaments.list();
    return output.result(listings, listingText(listings));
  }
  if (flags.resume !== undefined) {
    refuseChanges(command);
    return follow(
      session,
      await app.tournaments.resume(flags.resume, { ...boundsOf(flags), walkover: flags.walkover }),
    );
  }
  if (flags.walkover) throw new UsageError('--walkover is for a knockout that has begun.', 'Add --resume NAME.');
  const request = await (flags.config === undefined
    ? requestOf(app, fighters, flags)
    : experimentRequest(app, flags.config, flags, command));
  const estimate = await app.tournaments.estimate(request);
  if (flags.estimate) return output.result(estimate, estimateText(estimate));
  output.progress(estimateText(estimate));
  return follow(session, await app.tournaments.start(request));
}
