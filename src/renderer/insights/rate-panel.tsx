import type { JSX } from 'react';
import type { NamedFighter, Quote } from '../../shared/boards';
import { shortNames } from '../../shared/display/short-names';
import { formatCount, formatPercent } from '../../shared/format';
import { Panel } from '../ui/panel';

interface RatePanelProps {
  title: string;
  note: string;
  /** What to say when every rate is zero. */
  nobody: string;
  rows: (NamedFighter & { rate: number | null; quotes: Quote[] })[];
}

export function RatePanel({ title, note, nobody, rows }: RatePanelProps): JSX.Element {
  const offenders = rows
    .flatMap(({ rate, ...row }) => (rate ? { ...row, rate } : []))
    .sort((first, second) => second.rate - first.rate);
  const clean = rows.filter(({ rate }) => rate === 0);
  const shorten = shortNames(rows.map(({ name }) => name));
  return (
    <Panel title={title} note={note}>
      {offenders.length === 0 ? (
        <p className="insights-blank">{nobody}</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <ul className="insights-rates" aria-label={`${title} by model`} tabIndex={0}>
          {offenders.map(({ key, name, rate, quotes }) => (
            <li key={key}>
              <div className="row">
                <span className="grow truncate" title={name}>
                  {shorten(name)}
                </span>
                <b>{formatPercent(rate)}</b>
              </div>
              <div className="insights-rate">
                <div style={{ width: `${100 * rate}%` }} />
              </div>
              <ul className="insights-quotes">
                {quotes.map(({ text, count }) => (
                  <li key={text}>
                    <q>{text}</q> <span className="dim">×{formatCount(count)}</span>
                  </li>
                ))}
              </ul>
            </li>
          ))}
          {clean.length > 0 && (
            <li className="insights-clean dim">Never: {clean.map(({ name }) => shorten(name)).join(', ')}</li>
          )}
        </ul>
      )}
    </Panel>
  );
}
