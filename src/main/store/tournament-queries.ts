import type { StoredTournament, TournamentPlan } from '../league/tournaments/stored-tournament';
import { allRows, type Database, execute, firstRow, onlyRow } from './sql';

interface Row {
  plan: string;
  closing: string | null;
}

function parse({ plan, closing }: Row): StoredTournament {
  return { plan: JSON.parse(plan), closing: closing === null ? null : JSON.parse(closing) };
}

export function createTournament(db: Database, plan: TournamentPlan): boolean {
  const sql = `INSERT INTO tournaments (name, plan)
    SELECT ?, ? WHERE NOT EXISTS (SELECT 1 FROM matches WHERE series_name = ?)
    ON CONFLICT DO NOTHING RETURNING seq`;
  return firstRow(db, sql, plan.name, JSON.stringify(plan), plan.name) !== undefined;
}

export function updateTournament(db: Database, { plan, closing }: StoredTournament): void {
  const sql = 'UPDATE tournaments SET plan = ?, closing = ? WHERE name = ?';
  execute(db, sql, JSON.stringify(plan), closing && JSON.stringify(closing), plan.name);
}

export function findTournament(db: Database, name: string): StoredTournament | undefined {
  const row = firstRow<Row>(db, 'SELECT plan, closing FROM tournaments WHERE name = ?', name);
  return row && parse(row);
}

export function listTournaments(db: Database): StoredTournament[] {
  return allRows<Row>(db, 'SELECT plan, closing FROM tournaments ORDER BY seq DESC').map(parse);
}

export function countPlayed(db: Database, name: string): number {
  const sql = "SELECT count(*) AS played FROM matches WHERE series_name = ? AND outcome != 'void'";
  return onlyRow<{ played: number }>(db, sql, name).played;
}
