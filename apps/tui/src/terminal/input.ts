export type Button = 'left' | 'middle' | 'right';

/** `x` and `y` are a column and a row of the screen, from 0. */
export interface MouseInput {
  readonly type: 'mouse';
  readonly action: 'press' | 'release' | 'move';
  /** Old terminals do not say which button was released. */
  readonly button?: Button;
  readonly x: number;
  readonly y: number;
  readonly shift: boolean;
  readonly ctrl: boolean;
}

export interface WheelInput {
  readonly type: 'wheel';
  readonly step: 1 | -1;
  readonly sideways: boolean;
}

/** Keys have the names of the browser's `KeyboardEvent.key`, or are `Ctrl+c` and the like. */
export type Input =
  | MouseInput
  | WheelInput
  | { readonly type: 'key'; readonly key: string }
  | { readonly type: 'paste'; readonly text: string }
  | { readonly type: 'blur' }
  | { readonly type: 'background'; readonly light: boolean };

export interface InputListener {
  readonly onInput: (input: Input) => void;
  /** Whether a key moves, opens or flags. Players type those faster than a slow link delivers them. */
  readonly isPlayKey: (key: string) => boolean;
}
