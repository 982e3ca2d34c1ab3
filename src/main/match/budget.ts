import { UsageError } from '../../shared/errors';
import type { Spend } from '../../shared/match';

/** Dollars count where the price is known, and tokens elsewhere. */
export type Charge = Omit<Spend, 'estimated'>;

/** Money that is set aside for one request in flight. */
export interface Reservation {
  /** Replaces it with what the request really used, which may be nothing. Call it once, however the request ends. */
  settle(spend: Spend): void;
}

/** No request is sent until the most that it could cost is set aside, so a limit is never passed. */
export interface Budget {
  /** Null when there is no room now. */
  tryReserve(most: Charge): Reservation | null;
  /** Waits for requests in flight to make room. Rejects with OverBudget if they cannot, or with the signal's reason. */
  reserve(most: Charge, signal: AbortSignal): Promise<Reservation>;
}

export class OverBudget extends UsageError {}
