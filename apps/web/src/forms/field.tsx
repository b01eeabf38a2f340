import type { Message } from '@minesweeper/messages';
import type { ComponentChildren, VNode } from 'preact';
import { format } from '../client/language.ts';

export interface FieldProps {
  readonly label: Message;
  /** A line of explanation under the label. */
  readonly note?: Message;
}

/** An input with its label. */
export function Field({
  label,
  note,
  children,
}: FieldProps & { children: ComponentChildren }): VNode {
  return (
    <label class="labelled">
      <span>
        {format(label)}
        {note && <small>{format(note)}</small>}
      </span>
      {children}
    </label>
  );
}
