// The ways in which people and programs write a board or a position as rows of characters.

/** Stands for a cell that was left blank. `blanks.ts` puts it in. */
export const BLANK = '␣';

export type Role = 'mine' | 'safe' | 'hidden' | 'flag' | 'zero';

export interface Notation {
  readonly id: string;
  readonly kind: 'board' | 'position';
  /**
   * The characters that can play each role, in lower case. A text uses just one for a role, since a
   * second is more likely a slip, or a meaning that the notation lacks. A digit from 0 to 8 is an
   * open cell unless it is listed.
   */
  readonly roles: Readonly<Partial<Record<Role, string>>>;
  /** The roles for which a text may mix the characters. */
  readonly mixes?: readonly Role[];
}

const DOTS = '.·';
const DASHES = '_-';
const MINES = 'mx*✹';
const FLAGS = 'f⚑!';
const SAFE = `${DOTS}${DASHES}oe□■`;
const ZERO = `${DOTS}${DASHES}`;

function board(id: string, roles: Notation['roles'], ...mixes: Role[]): Notation {
  return { id, kind: 'board', roles, mixes };
}

function position(id: string, roles: Notation['roles'], ...mixes: Role[]): Notation {
  return { id, kind: 'position', roles: { flag: FLAGS, ...roles }, mixes: ['flag', ...mixes] };
}

/** The console's. Its numbers are left for the solver to check, which can say more about them. */
export const PLAIN_POSITION = position('plain-position', { hidden: '*#?' }, 'hidden');

/** Of two notations that read a text alike, the earlier one gives its name. */
export const NOTATIONS: readonly Notation[] = [
  board('plain-board', { mine: MINES, safe: SAFE }, 'mine'),
  board('other-mines', { mine: '#@b9', safe: SAFE }),
  board('blank-board', { mine: `${MINES}#@b9`, zero: BLANK }),
  board('bits', { mine: '1', safe: '0' }),
  PLAIN_POSITION,
  position('hidden-marks', { hidden: '*#?xuh■', zero: `${ZERO}□` }),
  position('hidden-squares', { hidden: '□', zero: `${ZERO}■` }),
  position('hidden-dots', { hidden: DOTS, zero: DASHES }),
  position('hidden-dashes', { hidden: `${DASHES}oe`, zero: `${DOTS}b` }),
  position('known-mines', { hidden: '#?uh', flag: `${FLAGS}xm✹`, zero: ZERO }),
  position('blank-zeros', { hidden: `*#?xuh■□${ZERO}`, zero: BLANK }),
  position('hidden-blanks', { hidden: BLANK }),
];

/** What the option `as` takes. */
export const READ_AS: readonly string[] = ['board', 'position', ...NOTATIONS.map(({ id }) => id)];

/** The characters of a text that play each role. */
export type Legend = Readonly<Partial<Record<Role, string>>>;

/**
 * Gives a role to each character of a text. `counts` says how often each occurs. Where a role has
 * too many, the commonest keeps it and the others are strays.
 */
export function legendOf(
  { kind, roles, mixes = [] }: Notation,
  counts: ReadonlyMap<string, number>,
): { legend: Legend; strays: string[] } {
  const legend: Partial<Record<Role, string>> = {};
  const strays: string[] = [];
  const commonestFirst = [...counts].sort((a, b) => b[1] - a[1]).map(([glyph]) => glyph);
  for (const glyph of commonestFirst) {
    const role = (Object.keys(roles) as Role[]).find((role) => roles[role]?.includes(glyph));
    const isNumber = glyph >= '0' && glyph <= '8' && roles.safe !== '0';
    // A text that writes its zeros as 0 means something else by a dot or a blank.
    const isSecondZero = role === 'zero' && counts.has('0');
    if (role && !isSecondZero && (!legend[role] || mixes.includes(role))) {
      legend[role] = (legend[role] ?? '') + glyph;
    } else if (!isNumber) strays.push(glyph);
  }
  // A notation for blank cells, in a text that has none, is one of the others.
  if (Object.values(roles).includes(BLANK) && !counts.has(BLANK)) strays.push(...counts.keys());
  // So is a position with known mines and nothing hidden.
  if (kind === 'position' && !legend.hidden)
    strays.push(...(legend.flag ?? '').replace(/[f⚑!]/g, ''));
  return { legend, strays };
}

function patternOf(glyphs: string): RegExp {
  return new RegExp(`^[\\d${glyphs.replaceAll('-', '\\-')}]+$`);
}

const ALPHABETS = NOTATIONS.map(({ roles }) => Object.values(roles).join(''));
// Letters such as e, o and b spell words too, so only the cells that are no such letters may mix.
const SYMBOLS = ALPHABETS.join('').replace(/[beouh]/g, '');
const ROW_PATTERNS = [SYMBOLS, ...ALPHABETS].map(patternOf);

/** Whether these characters, with no separators among them, could be a row in some notation. */
export function isRowOfCells(cells: string): boolean {
  return ROW_PATTERNS.some((pattern) => pattern.test(cells));
}

/** A character that is a cell wherever it stands. */
export const SURE_CELL = patternOf(SYMBOLS.replace(/[-_!@]/g, ''));
