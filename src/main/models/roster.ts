import { UsageError } from '../../shared/errors';
import { type Entry, MAX_NICKNAME_CHARACTERS } from '../../shared/fighter';
import { MAX_ROSTER, type RosterFighter } from '../../shared/models';
import type { Arena } from '../match/running-match';
import { findOnRoster, listRoster } from '../store/roster-queries';
import type { Store } from '../store/store';

/** The user's named fighters. */
export interface Roster {
  list(): RosterFighter[];
  /** By name, in any letter case. */
  find(name: string): RosterFighter | undefined;
  /** With an id, replaces that fighter. */
  save(entry: Entry, id?: number): Promise<RosterFighter>;
  remove(id: number): Promise<void>;
}

interface RosterDeps {
  store: Pick<Store, 'read' | 'writer'>;
  arena: Pick<Arena, 'identify'>;
}

export function createRoster({ store: { read, writer }, arena }: RosterDeps): Roster {
  return {
    list: () => read(listRoster),
    find: (name) => read(findOnRoster, fold(name)),
    async save(entry, id) {
      const nickname = checkedName(entry.nickname ?? '');
      // The identity's specification names a model file from any working folder.
      const {
        kind,
        entry: { spec },
      } = arena.identify(entry);
      if (kind !== 'model') throw new UsageError(`${spec} is not a model.`, 'Only models go on the roster.');
      const row = { id: id ?? null, foldedName: fold(nickname), entry: { ...entry, spec, nickname } };
      const result = await writer.call('putOnRoster', row, MAX_ROSTER);
      if (result === 'full')
        throw new UsageError(`The roster holds at most ${MAX_ROSTER} fighters.`, 'Remove one first.');
      if ('saved' in result) return result.saved;
      const taken = result.namesake.entry.nickname;
      throw new UsageError(`The roster already has a fighter named ${taken}.`, 'Choose another name.');
    },
    remove: (id) => writer.call('removeFromRoster', id),
  };
}

function tidy(name: string): string {
  return name.normalize().replace(/\s+/g, ' ').trim();
}

function fold(name: string): string {
  return tidy(name).toLowerCase();
}

function checkedName(typed: string): string {
  const name = tidy(typed);
  // With a colon it could pass for a bot, or for another model.
  if (name !== '' && name.length <= MAX_NICKNAME_CHARACTERS && !/[:\p{Cc}]/u.test(name)) return name;
  throw new UsageError(
    `A fighter's name has 1 to ${MAX_NICKNAME_CHARACTERS} characters, and no colon.`,
    'Choose another name.',
  );
}
