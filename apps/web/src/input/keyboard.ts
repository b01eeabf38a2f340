/** The keys beside the letters that hold a letter in other scripts. */
const PUNCTUATION: Readonly<Record<string, string>> = { Comma: ',', Period: '.' };

/**
 * The key of an event, or nothing for a browser's shortcut. AltGr, which types `$` and `^`, is no
 * shortcut. On a layout without Latin letters, a key counts as the letter that is printed beside its own.
 */
export function keyOf(event: KeyboardEvent): string {
  const { key = '', code, shiftKey } = event;
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (isShortcut && !event.getModifierState('AltGraph')) return '';
  if (shiftKey && key.startsWith('Arrow')) return `Shift+${key}`;
  const isOtherScript = key === 'Process' || /^[^\p{Script=Latin}\p{ASCII}]+$/u.test(key);
  if (!isOtherScript) return key;
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  return (shiftKey ? letter : letter?.toLowerCase()) ?? PUNCTUATION[code] ?? key;
}

/** Whether the element that has the focus does something of its own with this key. */
export function isForFocused({ target }: KeyboardEvent, key: string): boolean {
  const isIn = (selector: string): boolean => (target as Element).closest(selector) !== null;
  if (isIn('input[type=text],textarea,select')) return true;
  if (key === ' ' || key === 'Enter') return isIn('button,summary,a,[type=checkbox],.scrolls');
  return /^(Arrow|Home|End)/.test(key) && isIn('.scrolls');
}
