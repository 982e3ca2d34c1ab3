import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { Client, type ClientUnaryCall, connectivityState, credentials, type ServiceError, status } from '@grpc/grpc-js';
import type { ServiceDefinition } from '@grpc/proto-loader';
import { engineFailure, type Symptom } from './failures';
import { ENGINE_SERVICE } from './service';

const CONNECT_POLL_MS = 10;

type Method = 'EnvInit' | 'Reset' | 'Step' | 'Close';

/** The gRPC channel to one engine. */
export class EngineClient {
  private readonly client: Client;
  private readonly calls = new Set<ClientUnaryCall>();
  private closed = false;

  /** `output` gives what the engine has printed, where we can see that. */
  constructor(
    address: string,
    private readonly output: () => Promise<string> = async () => '',
  ) {
    // An engine's pictures are 30 MB of short-lived buffers a second, which V8 counts against a small heap's limit. With
    // its own margin it collects the whole heap several times a second, at a third of our time for each step.
    setFlagsFromString('--heap-growing-percent=300');
    this.client = new Client(address, credentials.createInsecure(), {
      'grpc.enable_http_proxy': 0,
      'grpc.enable_channelz': 0,
      // A repeated Step would play a frame twice.
      'grpc.enable_retries': 0,
      'grpc.use_local_subchannel_pool': 1,
      'grpc.initial_reconnect_backoff_ms': 100,
      'grpc.max_reconnect_backoff_ms': 500,
      // With HTTP/2's default of 64 KB, each picture would take four round trips.
      'grpc-node.flow_control_window': 4 * 1024 * 1024,
    });
  }

  /** Whether the engine answered in time. It polls, because gRPC's `waitForReady` revives a channel that is closed. */
  async connect(timeoutMs: number, signal?: AbortSignal): Promise<boolean> {
    const deadline = performance.now() + timeoutMs;
    while (!this.closed && !signal?.aborted && performance.now() < deadline) {
      if (this.client.getChannel().getConnectivityState(true) === connectivityState.READY) return true;
      await sleep(CONNECT_POLL_MS);
    }
    return false;
  }

  call(method: Method, request: object, timeoutMs: number): Promise<object> {
    const { path, requestSerialize, responseDeserialize } = ENGINE_SERVICE[method] as ServiceDefinition[string];
    return new Promise((resolve, reject) => {
      const options = { deadline: Date.now() + timeoutMs };
      const call = this.client.makeUnaryRequest(
        path,
        requestSerialize,
        responseDeserialize,
        request,
        options,
        async (error, reply = {}) => {
          this.calls.delete(call);
          if (!error) return resolve(reply);
          const symptom = symptomOf(error, method);
          // For the other symptoms the details are gRPC's words, not the engine's.
          reject(engineFailure(symptom, symptom === 'refused' ? error.details : await this.output()));
        },
      );
      this.calls.add(call);
    });
  }

  /** Gives the calls now in flight a little longer, and no more. */
  cancelCallsAfter(delayMs: number): void {
    for (const call of this.calls) setTimeout(() => call.cancel(), delayMs).unref();
  }

  close(): void {
    this.closed = true;
    for (const call of this.calls) call.cancel();
    this.client.close();
  }
}

function symptomOf({ code, details }: ServiceError, method: Method): Symptom {
  if (code === status.DEADLINE_EXCEEDED) return method === 'EnvInit' ? 'boot-stalled' : 'frozen';
  const cutOff = code === status.UNAVAILABLE || code === status.CANCELLED || details.includes('RST_STREAM');
  return cutOff ? 'exited' : 'refused';
}
