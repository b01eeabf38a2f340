export type Environment = Readonly<Record<string, string | undefined>>;

/** What the environment says about the terminal. */
export interface Capabilities {
  readonly colour: boolean;
  readonly unicode: boolean;
  /** A first guess; most terminals say for certain when asked. */
  readonly light: boolean;
}

/** Hardware terminals and system consoles: too few colours, and too few glyphs. */
const PLAIN_TERMINALS = /^(vt\d|linux|ansi|cons\d|sun|wsvt)|-(m|mono)$/;

export function capabilitiesOf(env: Environment): Capabilities {
  const plain = PLAIN_TERMINALS.test(env.TERM ?? '');
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  return {
    colour: !plain && !env.NO_COLOR,
    unicode: !plain && (/utf-?8/i.test(locale) || process.platform === 'win32'),
    light: /;(7|15)$/.test(env.COLORFGBG ?? ''),
  };
}
