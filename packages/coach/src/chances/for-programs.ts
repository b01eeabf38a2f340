// Win chances and click advice as the JSON gives them: with English text in place of the messages.
import { english, type Message } from '@minesweeper/messages';
import type { ClickAdvice } from '../clicks/click-advice.ts';
import type { GameChances } from './game-chances.ts';
import type { PositionChances } from './position-chances.ts';

function withText<T extends { readonly message: Message }>({ message, ...rest }: T): object {
  return { ...rest, text: english(message) };
}

export function plainPositionChances({
  value,
  interval,
  exact,
  candidates,
}: PositionChances): object {
  return { value, interval, exact, candidates: candidates.map(withText) };
}

export function plainGameChances({ curve, guesses }: GameChances): object {
  return { curve: curve.map(withText), guesses: guesses.map(withText) };
}

export function plainClickAdvice({ saved, efficientClicks, savings }: ClickAdvice): object {
  return { saved, efficientClicks: efficientClicks ?? null, savings: savings.map(withText) };
}
