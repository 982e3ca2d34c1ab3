import type { JSX } from 'react';
import { lineOf } from '../../shared/display/yardstick-lines';
import './yardstick-line.css';

/** Goes under a yardstick's row. Nothing for any other fighter. */
export function YardstickLine({ fighterKey, columns }: { fighterKey: string; columns: number }): JSX.Element | null {
  const meaning = lineOf(fighterKey);
  if (!meaning) return null;
  return (
    <tr className="yardstick-line">
      <td colSpan={columns}>
        <span>{meaning}</span>
      </td>
    </tr>
  );
}
