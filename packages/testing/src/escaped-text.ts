/**
 * The words in pseudo-language text that came from no message. That language has no ASCII letters,
 * so any three in a row have escaped it, unless they are something `expected`, such as a typed command.
 */
export function escapedWords(text: string, expected: RegExp): string[] {
  const rest = text.replace(new RegExp(expected.source, `g${expected.flags}`), ' ');
  return [...new Set(rest.match(/[A-Za-z]{3,}/g))];
}
