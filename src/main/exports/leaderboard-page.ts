import { type PlotOptions, plot } from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { describeOmissions } from '../../shared/board-edits';
import { type BoardRow, boardTitle, type Leaderboard } from '../../shared/boards';
import { publicNames } from '../../shared/display/audience-words';
import {
  BOARD_COLUMNS,
  BOARD_NOTES,
  columnsOf,
  describeCount,
  groupsOf,
  intervalScale,
} from '../../shared/display/board-table';
import { historyPlot } from '../../shared/display/plots/history-plot';
import { matrixPlot } from '../../shared/display/plots/matrix-plot';
import { SKILL_COLUMNS, SKILLS_NOTE } from '../../shared/display/skill-table';
import { lineOf } from '../../shared/display/yardstick-lines';
import type { DrillSummary } from '../../shared/drills';
import styles from './leaderboard-page.css?raw';

const PLOT_WIDTH = 1120;
const SHELL = `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>${styles}</style></head><body></body></html>`;

/** Built as a DOM, so that no name can become markup. */
export function leaderboardPage(board: Leaderboard, drilled: readonly DrillSummary[] = []): string {
  const { document } = parseHTML(SHELL);
  const names = publicNames(board.rows.map(({ name }) => name));
  const rows = board.rows.map((row, place) => ({ ...row, name: names[place] ?? '' }));
  const columns = columnsOf(board);
  const groups = groupsOf(rows);
  const place = intervalScale(rows);

  function element(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]): Element {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  }

  function interval(row: BoardRow): Element {
    const { left, width, dot } = place(row);
    const bar = element('i', { style: `left:${left};width:${width}` });
    return element('span', { class: 'track' }, bar, element('b', { style: `left:${dot}` }));
  }

  function lines(row: BoardRow): Element[] {
    const cells = columns.map((id) =>
      element('td', { class: id }, ...(id === 'interval' ? [interval(row)] : []), BOARD_COLUMNS[id].text(row)),
    );
    const meaning = lineOf(row.key);
    const yardstick = meaning && element('td', { class: 'yardstick', colspan: `${columns.length}` }, meaning);
    return [element('tr', { class: row.kind }, ...cells), ...(yardstick ? [element('tr', {}, yardstick)] : [])];
  }

  function table(): Element {
    const titles = columns.map((id) => element('th', { class: id, scope: 'col' }, BOARD_COLUMNS[id].title));
    const bodies = groups.map(({ title, rows: members }) => {
      const heading = title && element('th', { class: 'name', colspan: `${columns.length}`, scope: 'rowgroup' }, title);
      return element('tbody', {}, ...(heading ? [element('tr', {}, heading)] : []), ...members.flatMap(lines));
    });
    return element('table', {}, element('thead', {}, element('tr', {}, ...titles)), ...bodies);
  }

  function section(title: string, note: string, content: Element): Element {
    return element('section', {}, element('h2', {}, title), element('p', {}, note), content);
  }

  function skills(): Element[] {
    const lines = rows.flatMap(({ key, name }) => {
      const summary = drilled.find(({ fighter }) => fighter.key === key);
      if (!summary) return [];
      const cells = SKILL_COLUMNS.map(({ text, background }) =>
        element('td', background ? { style: `background:${background(summary)}` } : {}, text(summary)),
      );
      return element('tr', {}, element('td', { class: 'name' }, name), ...cells);
    });
    const titles = SKILL_COLUMNS.map(({ title }) => element('th', { scope: 'col' }, title));
    const head = element(
      'thead',
      {},
      element('tr', {}, element('th', { class: 'name', scope: 'col' }, 'Fighter'), ...titles),
    );
    return lines.length > 0
      ? [section('Skills', SKILLS_NOTE, element('table', {}, head, element('tbody', {}, ...lines)))]
      : [];
  }

  const draw = (options: PlotOptions): Element => plot({ width: PLOT_WIDTH, ...options, document });
  const ranking = groups.length > 1 ? `${BOARD_NOTES.places} ${BOARD_NOTES.groups}` : BOARD_NOTES.places;
  const sections = (): Element[] => [
    section('Ratings', ranking, table()),
    ...skills(),
    section('Elo history', BOARD_NOTES.history, draw(historyPlot(rows))),
    section('Win rates', BOARD_NOTES.matrix, draw(matrixPlot(rows, PLOT_WIDTH))),
  ];

  document.head.append(element('title', {}, `Ringside: ${boardTitle(board.id)}`));
  document.body.append(
    element(
      'main',
      {},
      element('h1', {}, 'Ringside leaderboard'),
      element('p', {}, `${boardTitle(board.id)} · ${describeCount(board)}`),
      ...describeOmissions(board).map((note) => element('p', {}, note)),
      ...(rows.length > 0 ? sections() : []),
    ),
  );
  return document.toString();
}
