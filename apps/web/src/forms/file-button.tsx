import type { Message } from '@minesweeper/messages';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';

interface FileButtonProps {
  readonly label: Message;
  /** It asks for a folder, and gives all the files beneath that. */
  readonly picksFolder?: boolean;
  readonly onPick: (files: File[]) => unknown;
}

export function FileButton(props: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const picked = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(currentTarget.files ?? [])];
    // Otherwise picking the same file again would be no change.
    currentTarget.value = '';
    if (files.length > 0) props.onPick(files);
  };
  return (
    <>
      <Button label={props.label} icon={ICONS.open} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={picked}
        {...(props.picksFolder && { webkitdirectory: true })}
      />
    </>
  );
}
