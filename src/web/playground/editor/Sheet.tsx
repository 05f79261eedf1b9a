// A sheet as a grid of cells.
import { dsvFormat } from "d3-dsv";
import type { Diagnostic } from "riposte";

interface Props {
  text: string;
  /** Of this file. A line is a row, and a column a cell. */
  diagnostics: Diagnostic[];
  edited: (text: string) => void;
}

/** A sheet with more columns than rows is turned on its side, to fit the panel. */
export function Sheet({ text, diagnostics, edited }: Props) {
  const format = dsvFormat(/[,;\t]/.exec(text)?.[0] ?? ",");
  const rows = format.parseRows(text);
  const [titles = []] = rows;
  const turned = titles.length > rows.length;
  const cell = (row: number, column: number) => {
    const value = rows[row][column] ?? "";
    if (row === 0 || column === 0) return <th>{value}</th>;
    const problem = diagnostics.find((one) => one.line === row + 1 && one.column === column + 1);
    const change = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
      rows[row][column] = currentTarget.value;
      edited(`${format.formatRows(rows)}\n`);
    };
    return (
      <td>
        <input
          aria-label={`${rows[row][0]} ${titles[column]}`}
          aria-invalid={!!problem}
          title={problem?.message}
          value={value}
          onInput={change}
        />
      </td>
    );
  };
  const [down, across] = turned ? [titles, rows] : [rows, titles];
  return (
    <div class="sheet">
      <table>
        {down.map((_, i) => (
          <tr>{across.map((_, k) => (turned ? cell(k, i) : cell(i, k)))}</tr>
        ))}
      </table>
    </div>
  );
}
