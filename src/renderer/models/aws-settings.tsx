import { type JSX, useId } from 'react';
import type { Settings } from '../../shared/settings';
import { updateSettings, useSettings } from '../settings/settings-store';
import { Field } from '../ui/field';
import { Select } from '../ui/select';
import { Switch } from '../ui/switch';
import { TextInput } from '../ui/text-input';
import { listSource } from './catalogue-store';

/** Suggestions only: any region can be typed. */
const REGIONS = [
  ...['us-east-1', 'us-east-2', 'us-west-2', 'ca-central-1', 'sa-east-1'],
  ...['eu-central-1', 'eu-north-1', 'eu-west-1', 'eu-west-2', 'eu-west-3'],
  ...['ap-northeast-1', 'ap-northeast-2', 'ap-south-1', 'ap-southeast-1', 'ap-southeast-2'],
];

async function change(changes: Partial<Settings>): Promise<void> {
  await updateSettings(changes);
  await listSource('bedrock');
}

/** `region` is the one in use, wherever it came from. */
export function AwsSettings({ profiles, region }: { profiles: readonly string[]; region: string }): JSX.Element {
  const { awsProfile, awsRegion, awsInstanceMetadata } = useSettings();
  const regionList = useId();
  const options = [...new Set(['', ...profiles, awsProfile])].map((value) => ({ value, label: value || 'Automatic' }));
  const commitRegion = (typed: string): void => {
    const next = typed.trim().toLowerCase();
    if (next !== awsRegion) change({ awsRegion: next });
  };
  return (
    <div className="keys-aws">
      <Field label="AWS profile">
        <Select value={awsProfile} options={options} onChange={(profile) => change({ awsProfile: profile })} />
      </Field>
      <Field label="AWS region">
        <TextInput
          list={regionList}
          maxLength={40}
          spellCheck={false}
          defaultValue={awsRegion}
          placeholder={`Automatic: ${region}`}
          onChange={(typed) => REGIONS.includes(typed) && commitRegion(typed)}
          onCommit={commitRegion}
        />
      </Field>
      <datalist id={regionList}>
        {REGIONS.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Switch
        label="Use the role of this EC2 instance"
        checked={awsInstanceMetadata}
        onChange={(on) => change({ awsInstanceMetadata: on })}
      />
    </div>
  );
}
