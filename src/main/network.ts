// The one way out: every request that leaves the app takes the same proxy and trusts the same certificates.
import tls from 'node:tls';
import { type Agent, type Dispatcher, EnvHttpProxyAgent, fetch } from 'undici';
import { UsageError } from '../shared/errors';
import type { Context } from './context';

/** Node 22.15 added this, so the app has it. Node 20 takes more certificates from NODE_EXTRA_CA_CERTS. */
const { getCACertificates } = tls as { getCACertificates?(store: 'default' | 'system'): string[] };
const secureContext =
  getCACertificates &&
  tls.createSecureContext({ ca: [...getCACertificates('default'), ...getCACertificates('system')] });

/** A pool of connections. Plain HTTP is for servers on the user's own network, and is never sent to the proxy. */
export function openPool(env: Context['env'], options: Agent.Options = {}): Dispatcher {
  return new EnvHttpProxyAgent({
    ...options,
    httpProxy: '',
    httpsProxy: proxyOf(env),
    noProxy: env.no_proxy || env.NO_PROXY || '',
    connect: { secureContext },
    proxyTls: { secureContext },
  });
}

/** For an occasional request, whose connection ends with its answer. */
export function fetchOnce(env: Context['env'], url: string, init: RequestInit): Promise<Response> {
  const dispatcher = openPool(env, { pipelining: 0 });
  return fetch(url, { ...(init as object), dispatcher }) as Promise<unknown> as Promise<Response>;
}

/** The message never quotes the address, which may hold a password. */
function proxyOf(env: Context['env']): string {
  const given = (env.https_proxy || env.HTTPS_PROXY || '').trim();
  const url = given.includes('://') ? given : `http://${given}`;
  if (!given || (/^(https?|socks5):/i.test(url) && URL.canParse(url))) return given && url;
  throw new UsageError('HTTPS_PROXY is not the address of a proxy.', 'Write it as http://HOST:PORT, or unset it.');
}
