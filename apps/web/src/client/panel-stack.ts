import { signal } from '@preact/signals';

export interface OpenPanel {
  /** Its key in `panels/registry.ts`. */
  readonly name: string;
  /** Further props for its component, such as the game to review. */
  readonly props: object;
}

/** The panels over the game. Each has an entry in the browser's history, so Back closes one. */
export class PanelStack {
  readonly #shown = signal<readonly OpenPanel[]>([]);
  /** Those that are shown, and after them those that Forward opens again. */
  #visited: readonly OpenPanel[] = [];
  #isGoingBack = false;

  constructor() {
    history.replaceState({ panels: 0 }, '');
    addEventListener('popstate', () => {
      if (!this.#isGoingBack) {
        this.#shown.value = this.#visited.slice(0, panelsInHistory());
        // An entry from before a reload stands for panels that are gone.
        history.replaceState({ panels: this.shown.length }, '');
      }
      this.#isGoingBack = false;
      this.#updateHistory();
    });
  }

  /** The lowest comes first. Those beneath the top one keep their state until they are uncovered. */
  get shown(): readonly OpenPanel[] {
    return this.#shown.value;
  }

  open(name: string, props: object = {}): void {
    this.#show((this.#visited = [...this.#shown.peek(), { name, props }]));
  }

  /** Opens a panel in place of the top one. */
  replace(name: string, props: object = {}): void {
    this.#show((this.#visited = [...this.#shown.peek().slice(0, -1), { name, props }]));
  }

  close(): void {
    this.#show(this.#shown.peek().slice(0, -1));
  }

  closeAll(): void {
    this.#show([]);
  }

  #show(panels: readonly OpenPanel[]): void {
    this.#shown.value = panels;
    this.#updateHistory();
  }

  // Going back takes a moment, so a panel that opens meanwhile gets its entry afterwards.
  #updateHistory(): void {
    if (this.#isGoingBack) return;
    const wanted = this.#shown.peek().length;
    this.#isGoingBack = wanted < panelsInHistory();
    if (this.#isGoingBack) history.go(wanted - panelsInHistory());
    for (let panels = panelsInHistory() + 1; panels <= wanted; panels++)
      history.pushState({ panels }, '');
  }
}

function panelsInHistory(): number {
  return (history.state as { panels?: number } | null)?.panels ?? 0;
}
