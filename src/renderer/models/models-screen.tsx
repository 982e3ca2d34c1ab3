import { RefreshCw } from 'lucide-react';
import { type JSX, useEffect, useState } from 'react';
import { useAction, useEvent } from '../hooks';
import { Button } from '../ui/button';
import { Screen } from '../ui/screen';
import { Spinner } from '../ui/spinner';
import { Tabs } from '../ui/tabs';
import { listSource, loadCatalogue, useCatalogue } from './catalogue-store';
import { RosterPanel } from './roster-panel';
import { SourceList } from './source-list';
import { SourcePanel } from './source-panel';
import './models.css';

export default function ModelsScreen(): JSX.Element {
  const { sources, roster } = useCatalogue();
  const [tab, setTab] = useState<'providers' | 'roster'>('providers');
  const [chosenId, setChosenId] = useState<string>();
  const refresh = useAction(() => loadCatalogue(true));
  const chosen = sources?.find(({ id }) => id === chosenId) ?? sources?.[0];
  useEffect(() => void loadCatalogue(), []);
  useEvent('local.changed', (models) => {
    const ready = models.filter(({ download }) => download.state === 'ready');
    if (ready.length !== sources?.find(({ id }) => id === 'local')?.models.length) listSource('local');
  });

  const tabs = [
    { value: 'providers', label: 'Providers' },
    { value: 'roster', label: roster.length > 0 ? `Roster (${roster.length})` : 'Roster' },
  ] as const;
  const actions = (
    <Button icon={RefreshCw} busy={refresh.busy} onClick={() => refresh.run()}>
      Refresh
    </Button>
  );
  return (
    <Screen title="Models" note="Any model can enter: hosted, on your own server, or in the app." actions={actions}>
      <Tabs<typeof tab> label="Models" value={tab} options={tabs} onChange={setTab}>
        {tab === 'roster' ? (
          <RosterPanel />
        ) : sources && chosen ? (
          <div className="models">
            <SourceList sources={sources} chosenId={chosen.id} onChoose={setChosenId} />
            <SourcePanel key={chosen.id} source={chosen} />
          </div>
        ) : (
          <Spinner label="Loading" block />
        )}
      </Tabs>
    </Screen>
  );
}
