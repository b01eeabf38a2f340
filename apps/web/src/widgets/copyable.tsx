import type { Message } from '@minesweeper/messages';
import * as words from '@minesweeper/messages/web';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Field } from '../forms/field.tsx';
import { Button } from './button.tsx';
import { ICONS } from './icons.ts';

export function Copyable({
  text,
  ...field
}: {
  label: Message;
  note?: Message;
  text: string;
}): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [done, setDone] = useState<{ text: string; label: Message }>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setDone({ text, label: words.copied() });
    } catch {
      // Without the clipboard, the text is at least ready for the person's own copy key.
      input.current?.select();
      setDone({ text, label: words.selected() });
    }
  };
  return (
    <div class="copyable" aria-live="polite">
      <Field {...field}>
        <input
          type="text"
          ref={input}
          readOnly
          value={text}
          onFocus={() => input.current?.select()}
        />
      </Field>
      <Button
        label={done?.text === text ? done.label : words.copy()}
        icon={ICONS.copy}
        onClick={copy}
      />
    </div>
  );
}
