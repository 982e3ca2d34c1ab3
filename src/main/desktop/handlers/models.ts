import { KINDS } from '../../../shared/fighter-kinds';
import type { Handlers } from '../../../shared/ipc/channel';
import type { modelsChannels } from '../../../shared/ipc/models';
import { checkedKey, serverUrl } from '../../models/endpoint';
import { programAt } from '../../programs/programs';
import { askConsent } from '../consent';
import type { Desktop } from './desktop';

export function modelsHandlers({
  app,
  keys,
  updateSettings,
  chooseFileToOpen,
}: Desktop): Handlers<typeof modelsChannels> {
  const { catalogue, roster } = app;
  const serversBut = (url: string): string[] => app.settings().customServers.filter((server) => server !== url);
  return {
    'models.sources': () => catalogue.sources(),
    'models.list': ({ id, again }) => catalogue.list(id, { again }),
    'models.check'({ entry }) {
      const { kind, entry: checked } = app.arena.identify(entry);
      return KINDS[kind].readsPrompt ? { ...entry, spec: checked.spec } : checked;
    },
    'models.test': ({ entry }) => app.testTurn(entry),
    async 'models.access'() {
      const { awsProfiles } = await import('../../models/aws/account');
      return { keysPersist: keys.canPersist(), keysProblem: keys.problem(), awsProfiles: await awsProfiles(app.env) };
    },
    'models.setKey': ({ id, key }) => keys.set(catalogue.endpoint(id).keyId, checkedKey(key)),
    'models.removeKey': ({ id }) => keys.remove(catalogue.endpoint(id).keyId),
    'models.addServer'({ url }) {
      const id = serverUrl(url);
      updateSettings({ customServers: [...serversBut(id), id] });
      return id;
    },
    'models.removeServer'({ id }) {
      keys.remove(catalogue.endpoint(id).keyId);
      updateSettings({ customServers: serversBut(id) });
    },
    'programs.list': () => app.programs.added(),
    async 'programs.add'() {
      const path = await chooseFileToOpen({ name: 'Program', extensions: ['*'] });
      if (path === null) return null;
      const { entry } = app.arena.identify(programAt(path));
      if (!(await askConsent('Let Ringside run this program in its fights?', [`${entry.spec}, in ${entry.folder}`])))
        return null;
      app.programs.add([entry]);
      return entry;
    },
    'programs.remove': ({ entry }) => app.programs.remove(entry),
    'roster.list': () => roster.list(),
    'roster.save': ({ entry, id }) => roster.save(entry, id),
    'roster.remove': ({ id }) => roster.remove(id),
  };
}
