import type { Endpoint } from './endpoint';
import { Failure } from './faults';
import type { Transport } from './transport';

/** A request outside the SDKs, such as a listing, to a path on the endpoint's own server. It posts if it has a body. */
export async function askJson(
  transport: Transport,
  endpoint: Endpoint,
  { url, body, signal }: { url: string; body?: object; signal: AbortSignal },
): Promise<unknown> {
  const response = await transport.fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: { ...keyHeaders(endpoint), ...(body && { 'content-type': 'application/json' }) },
    body: JSON.stringify(body),
    signal,
  });
  const text = await response.text();
  if (response.ok) return parseJson(text);
  const message = /"(?:message|error|detail)":\s*"((?:[^"\\]|\\.)+)"/.exec(text)?.[1] ?? response.statusText;
  throw new Failure(message, { status: response.status, body: text });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw Failure.notAnApi();
  }
}

function keyHeaders({ provider, key }: Endpoint): Record<string, string> {
  if (!key) return {};
  if (provider.api === 'anthropic') return { 'x-api-key': key, 'anthropic-version': '2023-06-01' };
  return provider.api === 'gemini' ? { 'x-goog-api-key': key } : { authorization: `Bearer ${key}` };
}
