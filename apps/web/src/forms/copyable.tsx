import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import { Field } from './fields.tsx';

export function Copyable({
  text,
  ...field
}: {
  label: string;
  note?: string;
  text: string;
}): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [label, setLabel] = useState('Copy');
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setLabel('Copied');
    } catch {
      // Without the clipboard, the text is at least ready for the person's own copy key.
      input.current?.select();
      setLabel('Selected');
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
      <Button label={label} icon={ICONS.copy} onClick={copy} />
    </div>
  );
}
