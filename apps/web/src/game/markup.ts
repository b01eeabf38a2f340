import { KEYS, type Control } from '@minesweeper/old-play';
import { GAME_ICONS } from './icons.ts';

// Searching the page again at every move would mean passing up to 10,000 cells.
const found = new Map<string, Element | null>();

/** An element that index.html is known to have. */
export function find<T extends HTMLElement>(selector: string): T {
  if (!found.has(selector)) found.set(selector, document.querySelector(selector));
  return found.get(selector) as T;
}

/** Writing even the same text again would cost a layout, and be read out anew. */
export function setText(element: Element | null, text: string | number): void {
  if (element && element.textContent !== `${text}`) element.textContent = `${text}`;
}

export function setPressed(button: Element, pressed: boolean): void {
  if (button.ariaPressed !== `${pressed}`) button.ariaPressed = `${pressed}`;
}

/** Gives each button of the page the icon and the key of its control, and each counter its icon. */
export function decorate(): void {
  const create = (tag: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  for (const element of document.querySelectorAll<HTMLElement>('[data-control],[data-icon]')) {
    const { control, icon = control } = element.dataset;
    const shape = GAME_ICONS[icon as keyof typeof GAME_ICONS];
    const key = (KEYS[control as Control] as string[] | undefined)?.[0];
    const label = element.textContent;
    if (control) element.replaceChildren(create('span', label));
    if (key) {
      Object.assign(element, { title: `${label} (${key})`, ariaKeyShortcuts: key });
      element.append(Object.assign(create('kbd', key), { ariaHidden: 'true' }));
    }
    if (shape) {
      const svg = `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${shape}"/></svg>`;
      element.insertAdjacentHTML('afterbegin', svg);
    }
  }
}
