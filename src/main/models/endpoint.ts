import { UsageError } from '../../shared/errors';
import type { ModelSpec } from '../../shared/fighter';
import { parseSpec } from '../../shared/fighter-spec';
import type { Context } from '../context';
import type { Provider } from './providers';
import { refuseKeyInUrl, withKey } from './url-keys';

const OLLAMA_PORT = '11434';

/** Where one provider's requests go, and the key that may go with them. */
export interface Endpoint {
  provider: Provider;
  /** The provider's name, or a custom server's host. */
  name: string;
  /** Empty for Bedrock, whose SDK finds it from the region. A custom server's may hold its key. */
  url: string;
  key: string | null;
  keyFrom: 'app' | 'variable' | null;
  /** Names the key in the vault. It holds the URL, so that a changed address is never sent the stored key. */
  keyId: string;
}

export function endpointOf(
  { env, keys }: Pick<Context, 'env' | 'keys'>,
  provider: Provider,
  customUrl: string | null,
): Endpoint {
  const url = baseUrlOf(env, provider, customUrl);
  const keyId = `${provider.id} ${url}`.trim();
  const stored = keys.get(keyId);
  const fromVariable = provider.keyVariables.map((name) => env[name]?.trim()).find(Boolean);
  const key = stored ?? fromVariable ?? null;
  return {
    provider,
    name: customUrl ? new URL(url).host : provider.name,
    url: customUrl ? withKey(url, key) : url,
    key,
    keyFrom: stored ? 'app' : fromVariable ? 'variable' : null,
    keyId,
  };
}

export function baseUrlOf(env: Context['env'], provider: Provider, customUrl: string | null): string {
  if (customUrl) return customUrl;
  const variable = [provider.urlVariable, provider.api === 'bedrock' && 'AWS_ENDPOINT_URL'].find(
    (name) => name && env[name]?.trim(),
  );
  if (!variable) return provider.baseUrl;

  const given = env[variable]?.trim() ?? '';
  // Ollama's variable may be a bare host, or a bare port.
  const isBareHost = provider.id === 'ollama' && !given.includes('://');
  const text = isBareHost ? `http://${given.replace(/^:/, '127.0.0.1:')}` : given;
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new UsageError(`${variable} is not an http(s) URL.`, 'Correct the variable, or unset it.');
  }
  const url = new URL(text);
  if (isBareHost && !/:\d+(\/|$)/.test(given)) url.port = OLLAMA_PORT;
  // The address that Ollama listens on is not one that Windows can connect to.
  if (url.hostname === '0.0.0.0') url.hostname = '127.0.0.1';

  const path = url.pathname.replace(/\/+$/, '');
  // Several providers' own tools take the variable as a root, and add the API's path themselves.
  const lacksApiPath = provider.id === 'ollama' ? !path.endsWith('/v1') : path === '' && provider.api !== 'bedrock';
  return url.origin + path + (lacksApiPath ? new URL(provider.baseUrl).pathname : '');
}

/** On this machine or its network, by the look of it. */
export function isNearby(address: string): boolean {
  return /^(localhost|[\d.]+|\[.*\]|[\w-]+(\.local)?)(:\d+)?(\/|$)/i.test(address);
}

/** A server's address as people type it, in the form that a `custom:` fighter has. */
export function serverUrl(typed: string): string {
  const address = typed.trim();
  const text = address.includes('://') ? address : `${isNearby(address) ? 'http' : 'https'}://${address}`;
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text)) {
    throw new UsageError(
      'That is not an http(s) URL.',
      'Give the address of the API, such as http://127.0.0.1:8000/v1.',
    );
  }
  const url = new URL(text);
  url.pathname = url.pathname.replace(/(\/models)?\/*$/, '') || '/v1';
  refuseKeyInUrl(url.href);
  return (parseSpec(`custom:model@${url.href}`) as ModelSpec).baseUrl as string;
}

/** The message never quotes the text, which is a key or close to one. */
export function checkedKey(pasted: string): string {
  const key = pasted.trim().replace(/^(["'])(.*)\1$/, '$2');
  if (/^[!-~]+$/.test(key)) return key;
  throw new UsageError(
    'A key is one word of plain letters, digits and signs.',
    'Copy it again, with nothing around it.',
  );
}
