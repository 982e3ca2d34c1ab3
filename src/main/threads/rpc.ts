import { type BirpcReturn, createBirpc } from 'birpc';
import { type Problem, RingsideError, toProblem, UsageError } from '../../shared/errors';

/** One end of a line to a thread or a process. */
export interface Channel {
  send(message: object): void;
  listen(receive: (message: unknown) => void): void;
}

export type Rpc<Remote extends object> = BirpcReturn<Remote, object, false>;

/**
 * Offers `local` to the other end, and calls what that offers. Copying an error would lose its class and remedy, so it
 * travels as a Problem.
 */
export function openRpc<Remote extends object>(channel: Channel, local: object): Rpc<Remote> {
  return createBirpc<Remote, object, false>(local, {
    post: channel.send,
    on: (receive) => void channel.listen(receive),
    timeout: -1,
    proxify: false,
    serialize: (message) => (message.e ? { ...message, e: packError(message.e) } : message),
    deserialize: (message) => (message.e ? { ...message, e: unpackError(message.e) } : message),
  });
}

type PackedError = Problem & { usage: boolean };

function packError(error: unknown): PackedError {
  return { ...toProblem(error), usage: error instanceof UsageError };
}

function unpackError({ message, remedy, usage }: PackedError): RingsideError {
  return new (usage ? UsageError : RingsideError)(message, remedy);
}
