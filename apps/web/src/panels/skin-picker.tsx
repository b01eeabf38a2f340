import * as text from '@minesweeper/messages/feel';
import { SKIN_NAMES, type SkinName } from '@minesweeper/skins';
import type { VNode } from 'preact';
import { applySkin } from '../board/skin.ts';
import { format } from '../client/language.ts';
import { scheme } from '../client/theme.ts';
import { Button } from '../widgets/button.tsx';
import './skin-picker.css';

/** A corner of a game: `*` is hidden and `F` is flagged. */
const SAMPLE = ['1F*', '23*', '*F*'];
const LOOKS: Readonly<Record<string, string>> = { '*': 'tile hidden', F: 'tile flag' };

/** Every skin, each shown by a few cells of its own. */
export function SkinPicker(props: { value: SkinName; onChange: (skin: SkinName) => void }): VNode {
  const shownIn = scheme.value;
  return (
    <div class="skins" role="group" aria-label={format(text.skin())}>
      {SKIN_NAMES.map((skin) => (
        <Button
          label={text.skinName({ skin })}
          pressed={skin === props.value}
          onClick={() => props.onChange(skin)}
        >
          <div
            class="grid"
            aria-hidden="true"
            ref={(sample) => void (sample && applySkin(sample, skin, shownIn))}
          >
            {SAMPLE.map((row) => (
              <div>
                {[...row].map((glyph) => (
                  <div class={`cell ${LOOKS[glyph] ?? `n${glyph}`}`}>{!LOOKS[glyph] && glyph}</div>
                ))}
              </div>
            ))}
          </div>
        </Button>
      ))}
    </div>
  );
}
