import { parseKnownFiles } from '@smithy/core/config';
import type { Context } from '../../context';
import type { Endpoint } from '../endpoint';

const DEFAULT_REGION = 'us-east-1';

/** Who calls Bedrock, and where. */
export interface AwsAccount {
  region: string;
  profile: string;
  /** Null when nothing is set up. */
  signIn: 'api-key' | 'variables' | 'profile' | 'web-identity' | 'container' | 'instance' | null;
}

export function awsFiles(env: Context['env']): { filepath?: string; configFilepath?: string; ignoreCache: true } {
  return { filepath: env.AWS_SHARED_CREDENTIALS_FILE, configFilepath: env.AWS_CONFIG_FILE, ignoreCache: true };
}

export async function awsProfiles(env: Context['env']): Promise<string[]> {
  const sections = Object.keys(await parseKnownFiles(awsFiles(env)));
  return sections.filter((name) => !/^(sso-session|services)\./.test(name));
}

/**
 * What was picked in the app comes before the variables, which come in the AWS SDK's order. The SDK's own chain is not
 * used: it ends by probing the instance metadata address, which hangs on any computer that is not an EC2 instance.
 */
export async function findAwsAccount(
  { env, settings }: Pick<Context, 'env' | 'settings'>,
  { keyFrom }: Endpoint,
): Promise<AwsAccount> {
  const { awsProfile, awsRegion, awsInstanceMetadata } = settings();
  const profile = awsProfile || env.AWS_PROFILE || 'default';
  const section = (await parseKnownFiles(awsFiles(env)))[profile];
  const ways: [AwsAccount['signIn'], unknown][] = [
    ['api-key', keyFrom === 'app' || (keyFrom && !awsProfile)],
    ['profile', awsProfile || env.AWS_PROFILE],
    ['variables', env.AWS_ACCESS_KEY_ID && env.AWS_SECRET_ACCESS_KEY],
    ['profile', Object.keys(section ?? {}).some((name) => /^(aws_access|sso_|role_|credential_|login_)/.test(name))],
    ['web-identity', env.AWS_WEB_IDENTITY_TOKEN_FILE],
    ['container', env.AWS_CONTAINER_CREDENTIALS_RELATIVE_URI || env.AWS_CONTAINER_CREDENTIALS_FULL_URI],
    ['instance', env.AWS_EC2_METADATA_DISABLED ? env.AWS_EC2_METADATA_DISABLED === 'false' : awsInstanceMetadata],
  ];
  return {
    region: awsRegion || env.AWS_REGION || env.AWS_DEFAULT_REGION || section?.region || DEFAULT_REGION,
    profile,
    signIn: ways.find(([, applies]) => applies)?.[0] ?? null,
  };
}
