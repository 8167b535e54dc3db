import { booleanOf, numberOf, show } from "../../assets/fields.js";
import { decodeMarked } from "../../assets/marked-text.js";
import { GreenroomError } from "../../core/error.js";
import { isBoolean, isNumeric } from "../read/element.js";
import { checkLength } from "../read/fields.js";

const MOST_CELLS = 1_000_000;
const KEY_HEADER = /^[\w ]*\( *([\w.]+ *, *)?required *(, *[\w.]+ *)?\)$/i;
/** The delimiter after the key's header, and that after a type in the first line. */
const AFTER_KEY = /\((?:[\w.]+ *, *)?required[\w., ]*\)"? *([,;\t|])/i;
const AFTER_TYPE = /^(?!\/\/|# )[^\n\r)]*\)"?([,;\t|])/;

/** One row of a CSV file, by the names in its header. It has no prototype. */
export type GlueRow = Readonly<Record<string, unknown>>;

/**
 * A CSV file, with its cells converted to the types that its header gives. What stands above the header is a title. The
 * delimiter is that of a `sep=` line, else the one after a header's type, else Glue's. A number may have a decimal
 * comma, though `1,234` is refused unless semicolons divide the cells. An empty number is 0, or null if its type ends
 * in `?`. A line that starts with `//` or `# ` is a comment, and one with only items of `List<…>` columns carries on
 * the row above. A repeated key is an error. A row that an entity's table lacks is sought in its base's.
 */
export class GlueTable {
  readonly rows: GlueRow[] = [];
  /** By the cell of the column that is marked `required`. */
  readonly byKey = new Map<string, GlueRow>();
}

interface Column {
  name: string;
  /** Of a list, that of its items. */
  type: string;
  isList: boolean;
  isKey: boolean;
}

/** @internal The text of a table. Errors give the cause alone. */
export function tableText(bytes: Uint8Array): string {
  checkLength(bytes);
  const text = decodeMarked(bytes).replace(/\r\n?/g, "\n");
  const at = text.indexOf("\uFFFD");
  // Which code page a spreadsheet used cannot be told from the file.
  return at < 0 ? text : invalid(text.slice(0, at).split("\n").length, 'the text is not UTF-8. Save it as "CSV UTF-8"');
}

/** @internal `usual` is the delimiter, unless the file names another or its headers have one. Errors give the cause alone. */
export function readTable(text: string, usual: string): GlueTable {
  const start = text.slice(0, 4096);
  const delimiter = (/^"?sep=([,;\t|])/i.exec(start) ?? AFTER_KEY.exec(start) ?? AFTER_TYPE.exec(start))?.[1] ?? usual;
  const lines = splitRecords(text.replace(/^"?sep=.*/i, ""), delimiter).filter(
    ({ cells }) => !cells[0].startsWith("//"),
  );
  // What stands above the headers is a title.
  const first = lines.findIndex(({ cells }) => cells.some((cell) => KEY_HEADER.test(cell)));
  const [header, ...records] = lines.slice(Math.max(first, 0));
  const filled = ({ cells }: { cells: string[] }): number => cells.filter(Boolean).length;
  if (first > 0 && lines.slice(0, first).some((line) => filled(line) >= Math.max(filled(header), 2))) {
    invalid(header.line, "there are headers, which must come first. Remove the lines above, or start them with //");
  }
  const columns = header?.cells.map((cell) => readColumn(cell, header.line)) ?? [];
  if (columns.length * records.length > MOST_CELLS) invalid(1, `there are over ${MOST_CELLS} cells`);
  const keyAt = columns.findIndex(({ isKey }) => isKey);
  const table = new GlueTable();
  for (const { cells, line } of records) {
    if (cells.slice(columns.length).some(Boolean))
      invalid(line, `there are more cells than line ${header.line} has headers`);
    // A line with nothing but items of lists carries on the row above.
    const hasOnlyItems = columns.every(({ isList, isKey, name }, i) => isList || !cells[i] || !(name || isKey));
    const above = hasOnlyItems ? table.rows.at(-1) : undefined;
    const row: Record<string, unknown> = above ?? Object.create(null);
    for (const [i, column] of columns.entries()) {
      const cell = cells[i] ?? "";
      if (!column.name) continue;
      if (column.isList) {
        row[column.name] = Array.isArray(row[column.name]) ? row[column.name] : [];
        if (cell) (row[column.name] as unknown[]).push(convert(cell, column, line, delimiter));
      } else if (!above) row[column.name] = convert(cell, column, line, delimiter);
    }
    if (above) continue;
    table.rows.push(row);
    if (table.byKey.has(cells[keyAt])) invalid(line, `the key ${show(cells[keyAt])} is used a second time`);
    if (cells[keyAt]) table.byKey.set(cells[keyAt], row);
  }
  return table;
}

/** A header reads `Name (System.String, required)`. */
function readColumn(cell: string, line: number): Column {
  const [name, notes = "", ...more] = cell.normalize("NFKC").split("(");
  if (more.length > 0 || /[;\t|]/.test(cell)) invalid(line, `${show(cell)} is not one header. Check the delimiter`);
  const words = notes
    .replace(")", "")
    .split(",")
    .map((word) => word.trim());
  const type = words.find((word) => word.toLowerCase() !== "required") ?? "";
  const isList = /list</i.test(type);
  return {
    name: name.startsWith("//") ? "" : name.replace(/\s/g, ""),
    type: isList ? type.slice(type.indexOf("<") + 1, -1) : type,
    isList,
    isKey: words.some((word) => word.toLowerCase() === "required"),
  };
}

function convert(cell: string, { name, type }: Column, line: number, delimiter: string): unknown {
  if (!isNumeric(type) && !isBoolean(type)) return cell;
  if (!cell && type.endsWith("?")) return null;
  const value = isNumeric(type) ? numberOf(withPoint(cell, delimiter) || 0) : booleanOf(cell || false);
  return value ?? invalid(line, `${show(name)} is ${show(cell)}, which is no ${type}`);
}

/** A spreadsheet that writes a decimal comma divides cells by semicolons. Elsewhere "1,234" could be either number. */
function withPoint(cell: string, delimiter: string): string {
  return delimiter !== ";" && /^[-+]?[1-9]\d{0,2},\d{3}$/.test(cell) ? cell : cell.replace(",", ".");
}

/** Not a library's: those that give line numbers and allow spaces before a quote add 14 KB to every Glue game. */
function splitRecords(text: string, delimiter: string): { cells: string[]; line: number }[] {
  const records = [{ cells: [] as string[], line: 1 }];
  let cell = "";
  let isQuoted = false;
  let line = 1;
  /** Empty lines and cells count too, so it has room for those. */
  let count = 0;
  for (let i = 0; i <= text.length; i++) {
    const letter = text[i] === "\r" ? "\n" : (text[i] ?? "\n");
    if (letter === "#" && text[i + 1] === " " && (i === 0 || text[i - 1] === "\n") && !isQuoted) {
      // A comment, in which quotes mean nothing. With no space it may be a colour or a number that a spreadsheet saved.
      while (i + 1 < text.length && text[i + 1] !== "\n") i++;
      continue;
    }
    if (letter === "\n") line++;
    if (letter === '"' && isQuoted && text[i + 1] === '"') cell += text[i++];
    else if (letter === '"' && (isQuoted || cell === "")) isQuoted = !isQuoted;
    else if (isQuoted || (letter !== delimiter && letter !== "\n")) cell += cell || letter !== " " ? letter : "";
    else {
      records[records.length - 1].cells.push(cell.trim());
      cell = "";
      if (++count > MOST_CELLS * 2) invalid(line, `there are over ${MOST_CELLS} cells`);
      if (letter !== "\n") continue;
      if (!records[records.length - 1].cells.some(Boolean)) records.pop();
      records.push({ cells: [], line });
    }
  }
  if (isQuoted) invalid(records[records.length - 1].line, "a quote is never closed");
  return records.slice(0, -1);
}

function invalid(line: number, cause: string): never {
  throw new GreenroomError("GLUE_INVALID", `In line ${line}, ${cause}.`);
}
