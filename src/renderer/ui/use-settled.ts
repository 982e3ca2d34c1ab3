import { useEffect, useEffectEvent, useState } from 'react';

/** The value once it has stopped changing, so that typing or scrolling asks one question and not dozens. */
export function useSettled<Value>(value: Value, delayMs: number): Value {
  const [settled, setSettled] = useState(value);
  const settle = useEffectEvent(() => setSettled(value));
  const contents = JSON.stringify(value);
  useEffect(() => {
    const timer = setTimeout(settle, delayMs);
    return () => clearTimeout(timer);
  }, [contents, delayMs]);
  return settled;
}
