export type Cell = { row: number; col: number };
