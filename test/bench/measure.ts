/** Runs the trials in turn, so that a busy moment falls on all alike, and keeps the best time of each. */
export async function bestOf(repeats: number, trials: (() => number | Promise<number>)[]) {
  const best = trials.map(() => Infinity);
  for (let repeat = 0; repeat < repeats; repeat++)
    for (const [at, trial] of trials.entries()) best[at] = Math.min(best[at], await trial());
  return best;
}

export interface Row {
  what: string;
  /** Empty for a figure that has no target. */
  target: string;
  measured: string;
  isMet: boolean;
}

export const ms = (time: number) => (time < 1 ? `${(1000 * time).toFixed(1)} µs` : `${time.toFixed(0)} ms`);

export function ratioRow(what: string, most: number, time: number, base: number, unit = "times"): Row {
  const measured = `${(time / base).toFixed(2)} (${ms(time)} against ${ms(base)})`;
  return { what, target: `at most ${most} ${unit}`, measured, isMet: time / base <= most };
}

export function asTable(rows: Row[]) {
  const verdict = ({ target, isMet }: Row) => (!target ? "" : isMet ? "met" : "MISSED");
  const lines = [
    ["What", "Target", "Measured", "Result"],
    ...rows.map((row) => [row.what, row.target, row.measured, verdict(row)]),
  ];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  return lines.map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`).join("\n");
}
