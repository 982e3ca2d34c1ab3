import { STATUS_CODES } from 'node:http';
import { ReadableStream } from 'node:stream/web';
import { setImmediate } from 'node:timers/promises';
import { type Dispatcher, request } from 'undici';
import type { Context } from '../context';
import { openPool } from '../network';
import { MOST_ANSWER_MEGABYTES } from './faults';

/** Below the minute after which load balancers drop an idle connection. */
const IDLE_MS = 50_000;
/** A connection that drops later than this is a fault, which pauses the game and so costs the model no time. */
const LONGEST_ROUND_TRIP_MS = 250;
const MOST_STALE_CONNECTIONS = 3;

export type Body = AsyncIterable<Buffer>;

/** One pool of connections for every provider and every match. It never follows a redirect, which could leak a key. */
export class Transport {
  readonly pool: Dispatcher;

  constructor(env: Context['env']) {
    this.pool = openPool(env, {
      keepAliveTimeout: IDLE_MS,
      maxResponseSize: MOST_ANSWER_MEGABYTES * 1e6,
      // A model may think for longer than undici's five minutes, and each caller keeps its own deadline.
      headersTimeout: 0,
      bodyTimeout: 0,
    });
  }

  /** Undici's own `fetch` refuses ports that a browser would, such as 6000, and asks for a compressed stream. */
  readonly fetch = async (
    url: string | URL | Request,
    init: RequestInit = {},
    mend = (body: Body): Body => body,
  ): Promise<Response> => {
    const { statusCode: status, headers, body } = await this.send(String(url), init);
    return new Response(ReadableStream.from(mend(body)) as never, {
      status,
      statusText: STATUS_CODES[status],
      headers: headers as Record<string, string>,
    });
  };

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private async send(url: string, { method, headers, body, signal }: RequestInit): Promise<Dispatcher.ResponseData> {
    const options = { method, headers: Object.fromEntries(new Headers(headers)), body: body as string, signal };
    // The pool frees a connection a turn after its answer ends. Sooner, this would pay for a new one.
    await setImmediate();
    const sentAt = performance.now();
    for (let stale = 0; ; stale++) {
      try {
        return await request(url, { ...options, dispatcher: this.pool });
      } catch (error) {
        const isSoon = performance.now() - sentAt < LONGEST_ROUND_TRIP_MS;
        if (!isSoon || stale === MOST_STALE_CONNECTIONS || !wasStale(error as SocketFault)) throw error;
      }
    }
  }
}

interface SocketFault {
  code?: string;
  socket?: { bytesRead?: number };
}

/** The server had already closed the pooled connection, as llama.cpp does after every reply, so it read nothing. */
function wasStale({ code, socket }: SocketFault): boolean {
  return code === 'ECONNRESET' || code === 'EPIPE' || (code === 'UND_ERR_SOCKET' && Boolean(socket?.bytesRead));
}
