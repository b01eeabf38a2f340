import type { View } from './view.ts';

export interface StackListener {
  /** The first page is about to cover the game, or the last one has closed. */
  onCover(isCovered: boolean): void;
  /** Another View has come to the top. */
  onChange(): void;
}

/** The pages that are open over the game. It tells each View when it comes and goes. */
export class ViewStack {
  readonly #views: View[];
  readonly #listener: StackListener;

  constructor(game: View, listener: StackListener) {
    this.#views = [game];
    this.#listener = listener;
  }

  get top(): View {
    return this.#views[this.pageCount];
  }

  get pageCount(): number {
    return this.#views.length - 1;
  }

  open(view: View): void {
    if (this.pageCount === 0) this.#listener.onCover(true);
    this.top.leave?.();
    this.#views.push(view);
    this.#changed();
  }

  /** Goes back to a page of this class if one is open, and otherwise opens one. */
  show<A>(Page: new (argument: A) => View, argument: A): void {
    const index = this.#views.findIndex((view) => view instanceof Page);
    if (index < 0) this.open(new Page(argument));
    else this.#keepPages(index);
  }

  back(): void {
    this.#keepPages(Math.max(0, this.pageCount - 1));
  }

  closePages(): void {
    this.#keepPages(0);
  }

  #keepPages(count: number): void {
    if (this.pageCount <= count) return;
    this.top.leave?.();
    for (const view of this.#views.splice(count + 1)) view.close?.();
    if (count === 0) this.#listener.onCover(false);
    this.#changed();
  }

  #changed(): void {
    this.#listener.onChange();
    this.top.enter?.();
  }
}
