import type { Budget, Reservation } from '../../match/budget';

/** A reply that takes longer than this, against one that had the server to itself, has waited or been slowed. */
const PROMPT_REPLY = { timesAlone: 1.3, extraMs: 50 };
const BURST_GROWTH = 4;

/**
 * How many requests a server answers at once without slowing any, up to `most`. It is found before the first match, since
 * a match that found it would be unfair. `ask` sends one request and gives its time, or null if it failed.
 * Where speed is not `timed`, a slow reply costs far less than a match that waits, so doubt goes the server's way.
 */
export async function findSlots(ask: () => Promise<number | null>, most: number, timed = true): Promise<number | null> {
  // The first request also connects, and may load the model. If it fails, the matches will say why.
  if ((await ask()) === null) return null;
  let usualMs = Math.max((await ask()) ?? 0, (await ask()) ?? 0);
  const promptOf = async (burst: number): Promise<number> => {
    const times = await Promise.all(Array.from({ length: burst }, ask));
    const limitMs = usualMs * PROMPT_REPLY.timesAlone + PROMPT_REPLY.extraMs;
    const prompt = times.filter((ms): ms is number => ms !== null && ms <= limitMs);
    if (!timed) usualMs = Math.max(usualMs, ...prompt);
    return prompt.length;
  };

  let slots = 1;
  let triedAgain = false;
  for (let burst = Math.min(BURST_GROWTH, most); ; ) {
    const prompt = await promptOf(burst);
    slots = Math.max(slots, prompt);
    if (prompt > burst / 2) {
      if (burst === most) return timed ? slots : most;
      // A last burst that is hardly larger would cost as much time, and tell little more.
      burst = burst * BURST_GROWTH * 1.5 > most ? most : burst * BURST_GROWTH;
    } else if (burst > BURST_GROWTH || triedAgain) {
      return slots;
    } else {
      // A few slow replies may be chance, which must not hold a whole tournament to one match at a time.
      triedAgain = true;
    }
  }
}

/** A match holds its game while a request waits for the budget, which is just what waiting for a slot needs. */
export function oneAtATime(budget: Budget): Budget {
  let inFlight: Promise<void> | null = null;

  function takeSlot(): () => void {
    let free = (): void => {};
    inFlight = new Promise((resolve) => {
      free = resolve;
    });
    return () => {
      inFlight = null;
      free();
    };
  }

  const freeing = (reservation: Reservation, free: () => void): Reservation => ({
    settle(spend) {
      reservation.settle(spend);
      free();
    },
  });

  return {
    tryReserve(most) {
      const reservation = inFlight ? null : budget.tryReserve(most);
      return reservation && freeing(reservation, takeSlot());
    },
    async reserve(most, signal) {
      while (inFlight) await inFlight;
      const free = takeSlot();
      try {
        signal.throwIfAborted();
        return freeing(await budget.reserve(most, signal), free);
      } catch (error) {
        free();
        throw error;
      }
    },
  };
}
