import type { BoardEdit, Excludable } from '../../../shared/board-edits';
import type { Identity } from '../../../shared/fighter';
import { bySide, type Pair } from '../../../shared/game';
import type { MatchRecord, MatchSummary } from '../../../shared/match';

/** A renamed fighter carries the name that it was entered under, which is the one to store, so that undo is whole. */
type Renamed = Identity & { ownName?: string };

/** What the renames, merges and exclusions in force come to. */
export class Edits {
  private readonly names = new Map<string, string>();
  private readonly merges = new Map<string, string>();
  private readonly excluded: Record<Excludable, Set<string>> = {
    fighter: new Set(),
    tournament: new Set(),
    match: new Set(),
  };

  constructor(
    readonly all: readonly BoardEdit[],
    ownNameOf: (key: string) => string | undefined,
  ) {
    for (const edit of all) {
      if (edit.kind === 'rename') this.names.set(edit.fighter, edit.name);
      else if (edit.kind === 'merge') this.merges.set(edit.fighter, edit.into);
      else this.excluded[edit.what].add(edit.id);
    }
    for (const key of this.merges.keys()) {
      const into = this.keyOf(key);
      const name = this.names.get(into) ?? ownNameOf(into);
      if (name !== undefined) this.names.set(key, name);
    }
  }

  /** The fighter that this one is rated as. */
  keyOf(key: string): string {
    const into = this.merges.get(key);
    return into === undefined ? key : this.keyOf(into);
  }

  excludes(what: Excludable, id: string): boolean {
    const into = what === 'fighter' ? this.merges.get(id) : undefined;
    return this.excluded[what].has(id) || (into !== undefined && this.excludes(what, into));
  }

  /** Null for a match that counts as it was played. */
  whyLeftOut({ id, series, fighterKeys }: MatchSummary): string | null {
    const [first, second] = fighterKeys;
    if (this.excludes('match', id)) return 'It was taken off the boards.';
    if (series && this.excludes('tournament', series.name)) return 'Its tournament was taken off the boards.';
    if (fighterKeys.some((key) => this.excludes('fighter', key)))
      return 'One of its fighters was taken off the boards.';
    return first !== second && this.keyOf(first) === this.keyOf(second) ? 'Its fighters were merged into one.' : null;
  }

  fighter<Fighter extends Renamed>(fighter: Fighter): Fighter {
    const { ownName = fighter.name } = fighter;
    const name = this.names.get(fighter.key);
    if (name !== undefined) return { ...fighter, name, ownName };
    return fighter.ownName === undefined ? fighter : { ...fighter, name: ownName };
  }

  named<Match extends MatchSummary>(match: Match): Match {
    return withNames(
      match,
      bySide((side) => this.names.get(match.fighterKeys[side]) ?? match.fighters[side]),
    );
  }

  match<Match extends MatchSummary>(played: Match): Match {
    const match = this.named(played);
    const why = this.whyLeftOut(match);
    return why ? { ...match, rated: false, leftOut: true, reason: `${match.reason ?? ''} ${why}`.trim() } : match;
  }

  record(played: MatchRecord): MatchRecord {
    const match = this.match(played);
    const identities = bySide((side) => {
      const identity = match.identities[side];
      return { ...identity, name: this.names.get(identity.key) ?? identity.name };
    });
    return { ...match, identities };
  }
}

/** A reason that is one fighter's fault starts with its name. */
function withNames<Match extends MatchSummary>(match: Match, fighters: Pair<string>): Match {
  const { reason } = match;
  const renamed = match.fighters.flatMap((old, side) =>
    reason?.startsWith(old) && /^:? /.test(reason.slice(old.length)) ? fighters[side] + reason.slice(old.length) : [],
  );
  return { ...match, fighters, reason: renamed[0] ?? reason };
}

export function withOwnNames(record: MatchRecord): MatchRecord {
  const entered: Pair<Renamed> = record.identities;
  const identities = bySide((side) => {
    const { ownName, ...identity } = entered[side];
    return { ...identity, name: ownName ?? identity.name };
  });
  const names = bySide((side) => entered[side].ownName ?? record.fighters[side]);
  return { ...withNames(record, names), identities };
}
