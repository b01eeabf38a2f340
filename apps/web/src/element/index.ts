import { BoardElement } from './board-element.ts';

// A server that renders the page has no custom elements, and a page may load this script twice.
if (globalThis.customElements && !customElements.get('minesweeper-board'))
  customElements.define('minesweeper-board', BoardElement);
