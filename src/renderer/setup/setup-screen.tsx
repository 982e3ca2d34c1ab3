import { RefreshCw, Swords } from 'lucide-react';
import type { JSX } from 'react';
import { plural } from '../../shared/format';
import type { Check } from '../../shared/setup';
import { chooseGame } from '../fight/fight-store';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Panel } from '../ui/panel';
import { ProblemNote } from '../ui/problem-note';
import { Screen } from '../ui/screen';
import { Spinner } from '../ui/spinner';
import { CheckRow } from './check-row';
import { EngineSettings } from './engine-settings';
import { ImageDownload } from './image-download';
import { RomDrop } from './rom-drop';
import { SignIn } from './sign-in';
import { useChecks } from './use-checks';
import './setup.css';

export default function SetupScreen(): JSX.Element {
  const { data: checks, problem, loading, reload } = useChecks();
  const failed = checks?.filter(({ ok }) => !ok) ?? [];
  const ready = checks !== undefined && failed.length === 0;

  function fixFor({ id }: Check): JSX.Element | null {
    if (id === 'rom') return <RomDrop onChange={reload} />;
    if (id === 'login') return <SignIn onSignedIn={reload} />;
    return id === 'image' && !failed.some((check) => check.id === 'docker') ? <ImageDownload /> : null;
  }

  return (
    <Screen
      title="Street Fighter setup"
      note="Street Fighter III runs in the DIAMBRA engine. The dojo needs none of this."
      className="setup"
      actions={
        <Button
          variant={ready ? 'primary' : undefined}
          icon={Swords}
          onClick={() => chooseGame(ready ? 'sf3' : 'dojo')}
        >
          {ready ? 'Play Street Fighter' : 'Play the dojo instead'}
        </Button>
      }
    >
      <Panel
        title="What Street Fighter III needs"
        actions={
          <>
            {checks && (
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
        {!checks && !problem && <Spinner block label="Checking" />}
        {checks && (
          <ul>
            {checks.map((check) => (
              <CheckRow key={check.name} check={check}>
                {!check.ok && fixFor(check)}
              </CheckRow>
            ))}
          </ul>
        )}
      </Panel>
      <div className="setup-aside">
        <EngineSettings onAddressesChanged={reload} />
        <Panel title="Before you play">
          <ul className="setup-terms dim">
            <li>You bring your own ROM and DIAMBRA account. Ringside supplies neither.</li>
            <li>
              DIAMBRA's licence asks for its written permission for commercial use, which includes organising
              tournaments.
            </li>
            <li>Ringside has been tested against DIAMBRA's own client code, but not against the real engine.</li>
          </ul>
        </Panel>
      </div>
    </Screen>
  );
}
