import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { Context } from '../context';

/** Below the minute after which load balancers drop an idle connection. */
const IDLE_MS = 50_000;
/** A connection that drops later than this is a fault, which pauses the game and so costs the model no time. */
const LONGEST_ROUND_TRIP_MS = 250;
/** Far above any reply or listing. An answer with no end and no line break would otherwise fill memory. */
const MOST_MEGABYTES = 64;

/** The requests, by their signal, whose stream ended in `[DONE]`. The SDK swallows it, and some servers send no other end. */
export const signedOff = new WeakSet<AbortSignal>();

/** One pool of connections for every provider and every match. It never follows a redirect, which could leak a key. */
export class Transport {
  readonly httpAgent: http.Agent;
  readonly httpsAgent: https.Agent;

  constructor(env: Context['env']) {
    const pooling = { keepAlive: true, maxFreeSockets: 512, timeout: IDLE_MS };
    // Node 24 reads HTTPS_PROXY and NO_PROXY from `proxyEnv`. Node 20 ignores it.
    const proxied = { ...pooling, proxyEnv: env };
    this.httpAgent = new http.Agent(pooling);
    this.httpsAgent = new https.Agent(proxied);
  }

  /** As much of `fetch` as the SDKs use. Node's own drops idle connections after 4 s, and takes more CPU. */
  readonly fetch = async (url: string | URL | Request, init: RequestInit = {}): Promise<Response> => {
    const answer = await this.send(new URL(String(url)), init);
    const headers = Object.entries(answer.headers).map(([name, value]): [string, string] => [name, String(value)]);
    return new Response(bodyOf(answer, init.signal), {
      status: answer.statusCode,
      statusText: answer.statusMessage,
      headers,
    });
  };

  close(): void {
    this.httpAgent.destroy();
    this.httpsAgent.destroy();
  }

  private send(url: URL, init: RequestInit): Promise<IncomingMessage> {
    const { method, headers, body, signal } = init;
    const [client, agent] = url.protocol === 'https:' ? [https, this.httpsAgent] : [http, this.httpAgent];
    const options = { method, agent, headers: Object.fromEntries(new Headers(headers)), signal: signal ?? undefined };
    const sentAt = performance.now();
    return new Promise((resolve, reject) => {
      let answered = false;
      const request = client.request(url, options, (answer) => {
        answered = true;
        resolve(answer);
      });
      request.on('error', (error: NodeJS.ErrnoException) => {
        // The server had already closed the pooled connection, as llama.cpp does after every reply.
        const wasStale = request.reusedSocket && !answered && ['ECONNRESET', 'EPIPE'].includes(error.code ?? '');
        if (wasStale && performance.now() - sentAt < LONGEST_ROUND_TRIP_MS) resolve(this.send(url, init));
        else reject(error);
      });
      request.end(body);
    });
  }
}

function bodyOf(answer: IncomingMessage, signal: RequestInit['signal']): ReadableStream<Uint8Array> {
  return new ReadableStream({
    start(controller) {
      let bytes = 0;
      let lastChunks: Buffer[] = [];
      answer.on('data', (chunk: Buffer) => {
        bytes += chunk.length;
        lastChunks = [...lastChunks.slice(-1), chunk];
        if (bytes > MOST_MEGABYTES * 1e6) answer.destroy(new Error(`its answer passed ${MOST_MEGABYTES} MB`));
        else controller.enqueue(chunk);
      });
      answer.on('end', () => {
        if (signal && /^data: ?\[DONE\]\s*$/m.test(Buffer.concat(lastChunks).toString())) signedOff.add(signal);
        controller.close();
      });
      answer.on('error', (error) => controller.error(error));
    },
    cancel() {
      answer.removeAllListeners('data').removeAllListeners('end').destroy();
    },
  });
}
