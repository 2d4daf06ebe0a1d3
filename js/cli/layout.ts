// Tables, paragraphs and figures for a terminal.

/** The rows with their cells in columns, indented. */
export function columns(rows: string[][]): string[] {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number) => `  ${cell.padEnd(width(column))}`;
  return rows.map((row) => row.map(pad).join("").trimEnd());
}

/** `text` in indented lines of under 80 characters. */
export function wrapped(text: string): string[] {
  return (text.match(/\S.{0,76}(?= |$)/g) ?? []).map((line) => `  ${line}`);
}

export function percent(chance: number, digits = 1): string {
  return `${(100 * chance).toFixed(digits)}%`;
}

/** The cell that says whose piece it is, such as "A", or "A city". */
export function seatAndPiece(seat: string, isCity = false): string {
  return isCity ? `${seat} city` : seat;
}
