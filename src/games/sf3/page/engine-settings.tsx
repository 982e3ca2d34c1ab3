import type { JSX } from 'react';
import { useQuery } from '../../../renderer/hooks';
import { updateSettings, useSettings } from '../../../renderer/settings/settings-store';
import { Field } from '../../../renderer/ui/field';
import { NumberInput } from '../../../renderer/ui/number-input';
import { Panel } from '../../../renderer/ui/panel';
import { TextInput } from '../../../renderer/ui/text-input';

interface EngineSettingsProps {
  /** Whether the engine can run elsewhere. */
  remote: boolean;
  onAddressesChanged(): void;
}

export function EngineSettings({ remote, onAddressesChanged }: EngineSettingsProps): JSX.Element {
  const { engineAddresses, maxEngines, videoQuotaMb } = useSettings();
  const fromEnvironment = useQuery('setup.addressesFromEnvironment').data;
  const addresses = fromEnvironment || engineAddresses;

  function commitAddresses(typed: string): void {
    if (typed.trim() !== addresses) void updateSettings({ engineAddresses: typed.trim() }).then(onAddressesChanged);
  }

  return (
    <Panel title="Engines and video">
      {remote && (
        <Field
          label="Engines that already run"
          hint={
            fromEnvironment
              ? 'Set by DIAMBRA_ENVS.'
              : 'host:port, with spaces between several. With one, this computer needs no Docker, ROM or login.'
          }
        >
          <TextInput
            key={fromEnvironment}
            defaultValue={addresses}
            disabled={Boolean(fromEnvironment)}
            maxLength={2000}
            spellCheck={false}
            placeholder="None: Ringside starts its own"
            onCommit={commitAddresses}
          />
        </Field>
      )}
      <Field label="Engines at once" hint="A tournament plays one match in each.">
        <NumberInput
          min={1}
          max={16}
          value={maxEngines}
          disabled={remote && addresses !== ''}
          onChange={(value) => updateSettings({ maxEngines: value })}
        />
      </Field>
      <Field label="Space for match videos (MB)" hint="The oldest videos make way for new ones. Results always stay.">
        <NumberInput
          min={0}
          max={1_000_000}
          value={videoQuotaMb}
          onCommitOnly
          onChange={(value) => updateSettings({ videoQuotaMb: value })}
        />
      </Field>
    </Panel>
  );
}
