import './settings.css';
import { ClipboardCopy, FolderOpen } from 'lucide-react';
import type { JSX } from 'react';
import { useState } from 'react';
import { type Settings, settingsSchema } from '../../shared/settings';
import { invoke } from '../bridge';
import { useQuery } from '../hooks';
import { KeySettings } from '../models/key-settings';
import { ControlsSettings } from '../play/controls-settings';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { NumberInput } from '../ui/number-input';
import { Panel } from '../ui/panel';
import { ProblemNote } from '../ui/problem-note';
import { Screen } from '../ui/screen';
import { Slider } from '../ui/slider';
import { Switch } from '../ui/switch';
import { Tabs } from '../ui/tabs';
import { TextInput } from '../ui/text-input';
import { toast } from '../ui/toast';
import { updateSettings, useSettings } from './settings-store';

const PAGES = [
  { value: 'keys', label: 'Keys' },
  { value: 'general', label: 'General' },
  { value: 'controls', label: 'Controls' },
] as const;

export default function SettingsScreen(): JSX.Element {
  const [page, setPage] = useState<(typeof PAGES)[number]['value']>('keys');
  return (
    <Screen title="Settings" note="Changes are saved as you make them.">
      <div className="settings">
        <Tabs label="Settings" value={page} options={PAGES} onChange={setPage}>
          {page === 'keys' && <KeySettings />}
          {page === 'general' && <General />}
          {page === 'controls' && (
            <Panel>
              <ControlsSettings />
            </Panel>
          )}
        </Tabs>
      </div>
    </Screen>
  );
}

function General(): JSX.Element {
  const { playerName, volume, muted, unreadableLimit = null } = useSettings();
  return (
    <>
      <ProblemNote
        problem={
          unreadableLimit && {
            ...unreadableLimit,
            remedy: 'Correct the file, or accept the limits below. A copy of the file is kept.',
          }
        }
        action={
          <Button size="small" onClick={() => updateSettings({ unreadableLimit: null })}>
            Accept these limits
          </Button>
        }
      />
      <Panel title="Limits" note="A match that reaches one of these stops, and is not rated.">
        <div className="settings-fields">
          <Limit
            name="matchBudgetUsd"
            label="Dollars a match"
            hint="Empty follows the fighters: $2 to $30."
            step={0.01}
          />
          <Limit name="matchTokenCap" label="Tokens a match" hint="For models whose price is unknown." />
          <Limit
            name="firstTokenTimeoutSeconds"
            label="Seconds to a first token"
            hint="Empty follows the reasoning level."
          />
          <Limit name="boothBudgetUsd" label="Dollars in booth mode" hint="For all its fights together." step={0.01} />
        </div>
      </Panel>
      <Panel title="Player and sound">
        <div className="settings-fields">
          <Field label="Your name" hint="Your record against each model is kept under it.">
            <TextInput
              defaultValue={playerName}
              maxLength={40}
              required
              onCommit={(name) => name.trim() && updateSettings({ playerName: name })}
            />
          </Field>
          <Field label="Volume" group>
            <div className="row settings-volume">
              <Slider
                label="Volume"
                className="grow"
                value={volume}
                max={1}
                step={0.05}
                onChange={(chosen) => updateSettings({ volume: chosen })}
              />
              <Switch label="Mute" checked={muted} onChange={(chosen) => updateSettings({ muted: chosen })} />
            </div>
          </Field>
        </div>
      </Panel>
      <About />
    </>
  );
}

interface LimitProps {
  name: keyof Pick<Settings, 'matchBudgetUsd' | 'matchTokenCap' | 'firstTokenTimeoutSeconds' | 'boothBudgetUsd'>;
  label: string;
  hint: string;
  step?: number;
}

function Limit({ name, label, hint, step }: LimitProps): JSX.Element {
  const value = useSettings((settings) => settings[name]);
  const rule = settingsSchema.shape[name].unwrap();
  const optional = 'unwrap' in rule;
  const { minValue, maxValue } = optional ? rule.unwrap() : rule;
  return (
    <Field label={label} hint={hint}>
      <NumberInput
        value={value}
        min={minValue ?? 0}
        max={maxValue ?? 0}
        step={step}
        onCommitOnly
        placeholder={optional ? 'Automatic' : undefined}
        onClear={optional ? () => updateSettings({ [name]: null }) : undefined}
        onChange={(chosen) => updateSettings({ [name]: chosen })}
      />
    </Field>
  );
}

function About(): JSX.Element | null {
  const { data: about } = useQuery('system.about');
  if (!about) return null;
  const copy = (): Promise<void> => invoke('system.copyDiagnostics').then(() => toast('Copied, with no keys in it.'));
  return (
    <Panel title={`Ringside ${about.version}`} note={`Matches, prompts and the log are kept in ${about.dataFolder}`}>
      <div className="row">
        <Button icon={FolderOpen} onClick={() => invoke('system.showDataFolder')}>
          Show data folder
        </Button>
        <Button icon={ClipboardCopy} onClick={copy}>
          Copy diagnostics
        </Button>
      </div>
    </Panel>
  );
}
