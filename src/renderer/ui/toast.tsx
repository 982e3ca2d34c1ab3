import { CircleCheck, X } from 'lucide-react';
import type { JSX } from 'react';
import { create } from 'zustand';
import { type Problem, toProblem } from '../../shared/errors';
import { IconButton } from './button';
import { ProblemNote } from './problem-note';

const SHOWN_MS = 4000;
const MOST_SHOWN = 4;

interface Toast extends Problem {
  good: boolean;
}

const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

function show(added: Toast): void {
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter(({ message }) => message !== added.message), added].slice(-MOST_SHOWN),
  }));
}

function dismiss(gone: Toast): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown !== gone) }));
}

/** Good news, which leaves by itself. */
export function toast(message: string): void {
  const added = { message, remedy: null, good: true };
  show(added);
  setTimeout(() => dismiss(added), SHOWN_MS);
}

/** Takes an error or a Problem, and stays until it is dismissed. */
export function toastProblem(error: unknown): void {
  show({ ...toProblem(error), good: false });
}

export function Toasts(): JSX.Element {
  const { toasts } = useToasts();
  return (
    <section className="toasts" aria-label="Notifications" aria-live="polite">
      {toasts.map((shown) =>
        shown.good ? (
          <div key={shown.message} className="problem toast-good">
            <CircleCheck size={17} />
            {shown.message}
          </div>
        ) : (
          <ProblemNote
            key={shown.message}
            problem={shown}
            action={<IconButton icon={X} label="Dismiss" size="small" onClick={() => dismiss(shown)} />}
          />
        ),
      )}
    </section>
  );
}
