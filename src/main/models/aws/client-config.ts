import type { BedrockRuntimeClientConfig } from '@aws-sdk/client-bedrock-runtime';
import { UndiciHttpHandler } from '@smithy/undici-http-handler';
import type { Context } from '../../context';
import { ModelError } from '../../match/model';
import type { Endpoint } from '../endpoint';
import { Failure } from '../faults';
import type { Secrets } from '../secrets';
import type { Transport } from '../transport';
import { type AwsAccount, awsFiles } from './account';

export type AwsClientConfig = Pick<
  BedrockRuntimeClientConfig,
  | ('region' | 'endpoint' | 'ignoreConfiguredEndpointUrls' | 'credentials' | 'token' | 'authSchemePreference')
  | ('requestHandler' | 'maxAttempts' | 'retryMode' | 'defaultsMode')
>;
type Credentials = { accessKeyId: string; secretAccessKey: string; sessionToken?: string };

export interface AwsParts {
  env: Context['env'];
  secrets: Secrets;
  transport: Transport;
}

// The SDK is pinned to a release that runs on Node 20, so its notice about later releases is only noise.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

/** An exception inside a stream has a name and no status. */
const STATUS_BY_NAME: Readonly<Record<string, number>> = { ThrottlingException: 429, ValidationException: 400 };

export function awsClientConfig(parts: AwsParts, endpoint: Endpoint, account: AwsAccount): AwsClientConfig {
  if (!account.signIn) {
    throw new ModelError('permanent', 'There are no AWS credentials.', {
      remedy: 'Pick a profile on the Models screen, or set AWS_PROFILE, the access keys or AWS_BEARER_TOKEN_BEDROCK.',
    });
  }
  if (!/^[a-z]{2,}(-[a-z\d]+)+$/.test(account.region)) {
    throw new ModelError('permanent', `"${account.region}" is not an AWS region.`, {
      remedy: 'Pick one in Settings, or correct AWS_REGION.',
    });
  }
  const usesApiKey = account.signIn === 'api-key';
  return {
    region: account.region,
    endpoint: endpoint.url || undefined,
    ...(usesApiKey
      ? { token: { token: endpoint.key ?? '' }, authSchemePreference: ['httpBearerAuth'] }
      : { credentials: () => signIn(parts, account), authSchemePreference: ['sigv4'] }),
    // A stored key goes only to the address that it was stored for.
    ignoreConfiguredEndpointUrls: endpoint.keyFrom === 'app',
    // The default handler speaks HTTP/2, and opens a connection for every stream.
    requestHandler: handlerOf(parts),
    maxAttempts: 1,
    retryMode: 'standard',
    // The mode `auto`, which a profile may ask for, probes instance metadata.
    defaultsMode: 'standard',
  };
}

function handlerOf({ transport }: AwsParts): UndiciHttpHandler {
  return new UndiciHttpHandler({ dispatcher: transport.pool });
}

async function signIn(parts: AwsParts, account: AwsAccount): Promise<Credentials> {
  const { secrets } = parts;
  try {
    const credentials = await findCredentials(parts, account);
    for (const secret of [credentials.accessKeyId, credentials.secretAccessKey, credentials.sessionToken]) {
      secrets.add(secret);
    }
    return credentials;
  } catch (error) {
    const remedy =
      account.signIn === 'profile'
        ? `Check the profile "${account.profile}". If it uses single sign-on, run \`aws sso login\`.`
        : 'Check the role that this machine has, or use a profile or a Bedrock API key.';
    throw new ModelError('permanent', `AWS sign-in failed: ${secrets.redact(Failure.of(error).message)}`, { remedy });
  }
}

async function findCredentials(parts: AwsParts, { signIn, profile, region }: AwsAccount): Promise<Credentials> {
  const { env } = parts;
  if (signIn === 'variables') {
    const { AWS_ACCESS_KEY_ID: accessKeyId = '', AWS_SECRET_ACCESS_KEY: secretAccessKey = '' } = env;
    return { accessKeyId, secretAccessKey, sessionToken: env.AWS_SESSION_TOKEN || undefined };
  }
  const { fromHttp, fromIni, fromInstanceMetadata, fromTokenFile } = await import('@aws-sdk/credential-providers');
  // Single sign-on reads only `clientConfig`, where a region would override the portal's. A web identity reads only the other.
  const requestHandler = handlerOf(parts);
  const clients = { clientConfig: { requestHandler }, parentClientConfig: { region, requestHandler } };
  if (signIn === 'profile') return fromIni({ profile, ...awsFiles(env), ...clients })();
  if (signIn === 'web-identity') return fromTokenFile(clients)();
  return signIn === 'container' ? fromHttp()() : fromInstanceMetadata()();
}

interface AwsError extends Error {
  $metadata?: { httpStatusCode?: number };
  $response?: { headers: Record<string, string> };
}

/** Errors that the service did not send pass through. */
export function awsFailure(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const { name, message, $metadata, $response }: AwsError = error;
  const status = STATUS_BY_NAME[name] ?? $metadata?.httpStatusCode;
  return status && status >= 300 ? new Failure(message, { status, headers: $response?.headers }) : error;
}
