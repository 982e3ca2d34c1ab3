import { resolve } from 'node:path';
import type { Context } from '../context';
import { namesFromDotEnv } from '../environment';
import { ModelError } from '../match/model';
import type { AwsAccount } from './aws/account';
import type { Endpoint } from './endpoint';

const PROXIES = /^(https?|all)_proxy$/i;
/** AWS's files can name addresses too. */
const AWS_ADDRESSES = /^AWS_(ENDPOINT_URL.*|.*_(URI|ENDPOINT)|(CONFIG|SHARED_CREDENTIALS)_FILE|CA_BUNDLE)$/;
const AWS_KEYS = ['AWS_SECRET_ACCESS_KEY', 'AWS_SESSION_TOKEN'];

/** A `.env` comes with whatever folder the user is in, so it may choose an address only for a key of its own. */
export function requireOneSource(env: Context['env'], endpoint: Endpoint, account: AwsAccount | null): void {
  const fromFile = namesFromDotEnv(env);
  const key = keyFromElsewhere(env, endpoint, account);
  const address = fromFile.find((name) => env[name]?.trim() && redirects(name, endpoint));
  if (!key || !address) return;
  throw new ModelError('permanent', `${address} in ${resolve('.env')} would redirect ${key}, so nothing was sent.`, {
    remedy: `If you trust that address, put the key in .env too or set ${address} in the shell. If not, take it out of .env.`,
  });
}

function redirects(name: string, { provider, keyFrom }: Endpoint): boolean {
  if (PROXIES.test(name)) return true;
  // A stored key is found only under the address that it was stored for.
  if (keyFrom === 'app') return false;
  return provider.api === 'bedrock' ? AWS_ADDRESSES.test(name) : name === provider.urlVariable;
}

/** Names the key in use, unless there is none or `.env` gave it. */
function keyFromElsewhere(env: Context['env'], endpoint: Endpoint, account: AwsAccount | null): string | null {
  const signIn = account ? account.signIn : 'api-key';
  if (signIn === null) return null;
  if (signIn === 'profile') return `the credentials of the AWS profile "${account?.profile}"`;
  if (signIn !== 'api-key' && signIn !== 'variables') return "the credentials of this machine's AWS role";
  if (endpoint.keyFrom === 'app') return 'the key that is stored in the app';

  const isSet = (name: string): boolean => Boolean(env[name]?.trim());
  const used =
    signIn === 'variables' ? AWS_KEYS.filter(isSet) : endpoint.provider.keyVariables.filter(isSet).slice(0, 1);
  const fromShell = used.find((name) => !namesFromDotEnv(env).includes(name));
  return fromShell ? `${fromShell} from the shell` : null;
}
