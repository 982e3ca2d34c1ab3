import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { type Problem, toProblem } from '../shared/errors';
import type { ChannelName, ChannelResult, Events } from '../shared/ipc/contract';
import { type ArgsOf, invoke, onEvent } from './bridge';

export interface Query<Data> {
  /** The latest answer, which stays while the next one loads. */
  data: Data | undefined;
  problem: Problem | null;
  loading: boolean;
  reload(): void;
}

/** Asks now, and again whenever the arguments change by value. */
export function useQuery<Name extends ChannelName>(name: Name, ...args: ArgsOf<Name>): Query<ChannelResult<Name>> {
  const [reloads, setReloads] = useState(0);
  const [answer, setAnswer] = useState<{ to?: string; data?: ChannelResult<Name>; problem?: Problem }>({});
  const question = JSON.stringify([name, args, reloads]);
  const ask = useEffectEvent(() => invoke(name, ...args));

  useEffect(() => {
    let current = true;
    ask().then(
      (data) => current && setAnswer({ to: question, data }),
      (error) => current && setAnswer({ to: question, problem: toProblem(error) }),
    );
    return () => {
      current = false;
    };
  }, [question]);

  const reload = useCallback(() => setReloads((count) => count + 1), []);
  return { data: answer.data, problem: answer.problem ?? null, loading: answer.to !== question, reload };
}

export interface Action<Args extends unknown[], Result> {
  /** Never rejects: a failure gives undefined, and sets `problem`. */
  run(...args: Args): Promise<Result | undefined>;
  busy: boolean;
  problem: Problem | null;
}

export function useAction<Args extends unknown[], Result>(
  work: (...args: Args) => Promise<Result>,
): Action<Args, Result> {
  const [running, setRunning] = useState(0);
  const [problem, setProblem] = useState<Problem | null>(null);

  async function run(...args: Args): Promise<Result | undefined> {
    setRunning((count) => count + 1);
    setProblem(null);
    try {
      return await work(...args);
    } catch (error) {
      setProblem(toProblem(error));
      return undefined;
    } finally {
      setRunning((count) => count - 1);
    }
  }

  return { run, busy: running > 0, problem };
}

export function useEvent<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): void {
  const hear = useEffectEvent(listener);
  useEffect(() => onEvent(name, hear), [name]);
}
