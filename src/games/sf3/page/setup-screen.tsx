import { RefreshCw, Swords } from 'lucide-react';
import type { JSX } from 'react';
import { chooseGame } from '../../../renderer/fight/fight-store';
import { updateSettings } from '../../../renderer/settings/settings-store';
import { useChecks } from '../../../renderer/setup/use-checks';
import { Badge } from '../../../renderer/ui/badge';
import { Button } from '../../../renderer/ui/button';
import { Panel } from '../../../renderer/ui/panel';
import { ProblemNote } from '../../../renderer/ui/problem-note';
import { Screen } from '../../../renderer/ui/screen';
import { Segmented } from '../../../renderer/ui/segmented';
import { Spinner } from '../../../renderer/ui/spinner';
import { plural } from '../../../shared/format';
import { DEFAULT_GAME } from '../../registry';
import { DiambraChecks } from './diambra-checks';
import { EngineSettings } from './engine-settings';
import { MameChecks } from './mame-checks';
import './setup.css';

const ENGINES = {
  mame: {
    label: 'MAME',
    note: 'No Docker and no account. Every character, sound, and the arcade’s own opponent.',
    Checks: MameChecks,
    terms: [
      'You bring your own MAME and ROM. Ringside supplies neither.',
      'We have not run the real ROM. Ringside is tested on real MAME with a stand-in game, so the self-check tries your copy before any match is rated.',
    ],
  },
  diambra: {
    label: 'DIAMBRA',
    note: 'Ken against Ken, in Docker, with a DIAMBRA account. It has a leaderboard of its own.',
    Checks: DiambraChecks,
    terms: [
      'You bring your own ROM and DIAMBRA account. Ringside supplies neither.',
      "DIAMBRA's licence asks for its written permission for commercial use, which includes organising tournaments.",
      "Ringside has been tested against DIAMBRA's own client code, but not against the real engine.",
    ],
  },
};
type EngineId = keyof typeof ENGINES;
const ENGINE_CHOICES = (Object.keys(ENGINES) as EngineId[]).map((value) => ({ value, label: ENGINES[value].label }));

export default function SetupScreen(): JSX.Element {
  const { data: setup, problem, loading, reload } = useChecks();
  const engine = setup?.engine as EngineId | undefined;
  const failed = setup?.checks.filter(({ ok }) => !ok) ?? [];
  const ready = setup !== undefined && failed.length === 0;
  const { Checks, note, terms } = ENGINES[engine ?? 'mame'];

  return (
    <Screen
      title="Street Fighter setup"
      note="Street Fighter III runs in an emulator, with your own ROM. The dojo needs none of this."
      className="setup"
      actions={
        <Button
          variant={ready ? 'primary' : undefined}
          icon={Swords}
          onClick={() => chooseGame(ready ? 'sf3' : DEFAULT_GAME)}
        >
          {ready ? 'Play Street Fighter' : 'Play the dojo instead'}
        </Button>
      }
    >
      <Panel
        title="What Street Fighter III needs"
        actions={
          <>
            {setup && (
              <Badge tone={ready ? 'good' : 'warning'}>
                {ready ? 'Ready' : `${plural(failed.length, 'step')} left`}
              </Badge>
            )}
            <Button size="small" icon={RefreshCw} busy={loading} onClick={reload}>
              Check again
            </Button>
          </>
        }
      >
        <ProblemNote problem={problem} />
        {!setup && !problem && <Spinner block label="Checking" />}
        {setup && engine && (
          <>
            <div className="row setup-engine">
              <Segmented
                label="Engine"
                value={engine}
                options={ENGINE_CHOICES}
                onChange={(sf3Engine) => updateSettings({ sf3Engine }).then(reload)}
              />
              <p className="grow dim">{note}</p>
            </div>
            <ul>
              <Checks checks={setup.checks} onChange={reload} />
            </ul>
          </>
        )}
      </Panel>
      {engine && (
        <div className="setup-aside">
          <Panel title="Before you play">
            <ul className="setup-terms dim">
              {terms.map((term) => (
                <li key={term}>{term}</li>
              ))}
            </ul>
          </Panel>
          <EngineSettings remote={engine === 'diambra'} onAddressesChanged={reload} />
        </div>
      )}
    </Screen>
  );
}
