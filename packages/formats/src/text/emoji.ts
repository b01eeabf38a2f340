// Chats write cells as emoji, or as their names between colons, often inside ||spoiler marks||.

/** The one character that stands for each, and then its spellings. */
const SPELLINGS: Readonly<Record<string, string>> = {
  '✹': '💣 💥 :bomb: :boom: :collision:',
  '⚑': '🚩 ⛳ :triangular_flag_on_post: :triangular_flag: :flag:',
  '?': '❓ ❔ :question: :grey_question:',
  '□': '⬜ ◻ ◽ ▫ ☐ :white_large_square: :white_medium_square:',
  '■': '⬛ ◼ ◾ ▪ █ 🟦 :black_large_square: :black_medium_square: :blue_square:',
  '·': '• ∙ ⋅ ・',
  ...Object.fromEntries(
    'zero one two three four five six seven eight'.split(' ').map((name, n) => [n, `:${name}:`]),
  ),
};

const GLYPHS = new Map(
  Object.entries(SPELLINGS).flatMap(([glyph, spellings]) =>
    spellings.split(' ').map((spelling) => [spelling, glyph]),
  ),
);

/** Stands for a name that is not listed, so that its row keeps its length and is not passed over. */
const UNKNOWN = '▯';

export function withoutEmoji(line: string): string {
  return line
    .replace(/\ufe0e|\ufe0f|\u20e3/g, '')
    .replace(/\|\|([^|]+)\|\|/g, ' $1 ')
    .replace(
      /:[a-z_]{3,30}:|[^\0-~]/giu,
      (found) => GLYPHS.get(found.toLowerCase()) ?? (found.startsWith(':') ? UNKNOWN : found),
    );
}
