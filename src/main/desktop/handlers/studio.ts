import { writeFile } from 'node:fs/promises';
import type { Handlers } from '../../../shared/ipc/channel';
import type { studioChannels } from '../../../shared/ipc/studio';
import type { Desktop, FileKind } from './desktop';

const PROMPT_FILE: FileKind = { name: 'Prompt', extensions: ['txt', 'liquid', 'md'] };

export function studioHandlers(desktop: Desktop): Handlers<typeof studioChannels> {
  const { promptStore, studio, drills } = desktop.app;
  const announcing = <Result>(change: Promise<Result>): Promise<Result> =>
    change.finally(() => desktop.send('prompts.changed', null));

  return {
    'prompts.list': () => promptStore.list(),
    'prompts.open': ({ name }) => promptStore.open(name),
    'prompts.find': ({ label }) => promptStore.find(label),
    'prompts.create': ({ name, source, origin }) => announcing(promptStore.create(name, source, origin)),
    'prompts.save': ({ name, source }) => announcing(promptStore.save(name, source)),
    'prompts.rename': ({ name, newName }) => announcing(promptStore.rename(name, newName)),
    'prompts.remove': ({ name }) => announcing(promptStore.remove(name)),
    'prompts.setDraft': ({ name, source }) => promptStore.setDraft(name, source),
    async 'prompts.import'() {
      const path = await desktop.chooseFileToOpen(PROMPT_FILE);
      return path === null ? null : announcing(promptStore.importFile(path));
    },
    async 'prompts.export'({ label, source }) {
      const path = await desktop.chooseFileToSave(PROMPT_FILE, `${label.replace(/[<>:"/\\|?*]/g, '-')}.txt`);
      if (path !== null) await writeFile(path, source);
      return path;
    },

    'studio.presets': () => studio.presets(),
    'studio.modelMatches': () => studio.modelMatches(),
    'studio.storedScene': (stored) => studio.storedScene(stored),
    'studio.matchSpend': ({ entry }) => studio.matchSpend(entry),
    'studio.try': ({ id, ...request }) =>
      studio.tryPrompts(request, (cell) => desktop.send('studio.trialCell', { ...cell, id })),
    'studio.drills': () => drills.list({}),
    'studio.estimateDrills': (request) => studio.estimateDrills(request),
    'studio.drill': ({ id, ...request }) =>
      studio.drill(request, (news) => desktop.send('studio.drillNews', { ...news, id })),
    'studio.drillSummaries': () => drills.summaries(),
    'studio.coachable': () => studio.coachable(),
    'studio.coach': ({ coach, fighterKey }) => studio.coach(coach, fighterKey),
    'studio.estimateDuel': (request) => studio.estimateDuel(request),
    async 'studio.startDuel'(request) {
      const duel = await studio.startDuel(request);
      void duel.done.finally(desktop.holdOpen('A duel is running'));
      return duel.view();
    },
    'studio.duel': () => studio.duel(),
    'studio.stop': ({ task }) => studio.stop(task),
  };
}
