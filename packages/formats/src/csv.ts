export type CsvValue = string | number | boolean | null | undefined;

/** One line of CSV, without its line end. Text that a spreadsheet would run as a formula stays text. */
export function csvRow(values: readonly CsvValue[]): string {
  return values.map(csvField).join(',');
}

function csvField(value: CsvValue): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(value) ? `'${value}` : value;
  // Semicolons and tabs part the fields in some locales, where a formula could start after one.
  return /[",;\t\r\n]|^ | $/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
