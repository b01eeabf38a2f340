import { LANGUAGE_TAGS } from '@minesweeper/messages';
import * as feel from '@minesweeper/messages/feel';
import { language } from '@minesweeper/messages/languages';
import * as text from '@minesweeper/messages/web-panels';
import {
  HOLD_MS,
  languageOptions,
  optionsOf,
  type SessionAction,
  type SettingName,
  type Settings,
} from '@minesweeper/play';
import type { VNode } from 'preact';
import { prefersReducedMotion } from '../board/motion.ts';
import { CELL_SIZES } from '../board/zoom.ts';
import type { Client, ClientProps } from '../client/client.ts';
import { forgetLinkedLanguage, linkedLanguage } from '../client/follow-language.ts';
import { format } from '../client/language.ts';
import { playSound } from '../feedback/feedback.ts';
import { Problem, useAttempt } from '../forms/attempt.tsx';
import { Segments, Select, Slider, Switch } from '../forms/fields.tsx';
import { InstallOffer } from '../install/install-offer.tsx';
import { Button } from '../widgets/button.tsx';
import { SkinPicker } from './skin-picker.tsx';

const FIRST_CELL_SIZE = 32;

/** The props that tie a field to a setting. */
function bind<Name extends SettingName>(
  client: Client,
  name: Name,
  dispatch = (action: SessionAction): unknown => client.dispatch(action),
): { value: Settings[Name]; onChange: (value: Settings[Name]) => void } {
  return {
    value: client.state.settings[name],
    onChange: (value) => void dispatch({ type: 'set', settings: { [name]: value } }),
  };
}

export default function SettingsPanel({ client }: ClientProps): VNode {
  const { cellSize, holdMs } = client.state.settings;
  return (
    <>
      <LanguageField client={client} />
      <h3>{format(text.look())}</h3>
      <SkinPicker {...bind(client, 'skin')} />
      <Segments
        label={text.theme()}
        options={optionsOf('theme').map((theme) => [theme, text.themeName({ theme })])}
        {...bind(client, 'theme')}
      />
      <Switch
        label={text.fitBoard()}
        value={!cellSize}
        onChange={(fit) => bind(client, 'cellSize').onChange(fit ? 0 : FIRST_CELL_SIZE)}
      />
      <Slider
        label={text.cellSize()}
        note={cellSize ? text.pixels({ size: cellSize }) : text.fitted()}
        {...CELL_SIZES}
        step={2}
        {...bind(client, 'cellSize')}
        value={cellSize || FIRST_CELL_SIZE}
      />
      <Switch label={text.labels()} {...bind(client, 'labels')} />
      <Switch label={feel.turnBoard()} note={feel.turnBoardNote()} {...bind(client, 'turnBoard')} />
      <Switch
        label={feel.animations()}
        {...bind(client, 'animations')}
        {...(prefersReducedMotion() && {
          note: feel.reducedMotion(),
          disabled: true,
          value: false,
        })}
      />
      <SoundFields client={client} />
      <h3>{format(text.controls())}</h3>
      <Slider
        label={text.holdTime()}
        note={text.milliseconds({ time: holdMs })}
        {...HOLD_MS}
        step={25}
        {...bind(client, 'holdMs')}
      />
      <Switch label={text.leftChords()} {...bind(client, 'leftChords')} />
      <Button label={text.changeKeys()} onClick={() => client.panels.open('keys')} />
      <RuleFields client={client} />
      <InstallOffer />
    </>
  );
}

function SoundFields({ client }: ClientProps): VNode {
  const { value, onChange } = bind(client, 'volume');
  const tryVolume = (volume: number): void => {
    onChange(volume);
    playSound('flag', volume);
  };
  return (
    <>
      <h3>{format(feel.soundAndTouch())}</h3>
      <Slider
        label={feel.volume()}
        note={value ? feel.loudness({ percent: value }) : feel.silent()}
        least={0}
        most={100}
        step={10}
        value={value}
        onChange={tryVolume}
      />
      <Switch
        label={feel.vibration()}
        disabled={!('vibrate' in navigator)}
        {...bind(client, 'vibration')}
      />
    </>
  );
}

function LanguageField({ client }: ClientProps): VNode {
  const linked = LANGUAGE_TAGS.find((tag) => tag === linkedLanguage.value);
  const choose = (action: SessionAction): void => {
    forgetLinkedLanguage();
    client.dispatch(action);
  };
  const { value, onChange } = bind(client, 'language', choose);
  return (
    <Select
      label={language()}
      options={languageOptions()}
      value={linked ?? value}
      onChange={onChange}
    />
  );
}

export function RuleFields({ client }: ClientProps): VNode {
  const { noGuess, firstMove } = client.state.settings;
  // The Session refuses a rule that does not fit the board.
  const [error, attempt] = useAttempt();
  const change = (action: SessionAction): unknown => attempt(() => client.attempt(action));
  return (
    <>
      <h3>{format(text.rules())}</h3>
      <Switch
        label={text.noGuess()}
        note={text.noGuessNote()}
        {...bind(client, 'noGuess', change)}
      />
      <Select
        label={text.grade()}
        note={text.gradeNote()}
        disabled={!noGuess}
        options={optionsOf('grade').map((grade) => [grade, text.gradeName({ grade })])}
        {...bind(client, 'grade', change)}
      />
      <Select
        label={text.firstMove()}
        disabled={noGuess}
        options={optionsOf('firstMove').map((rule) => [rule, text.firstMoveName({ rule })])}
        {...bind(client, 'firstMove', change)}
        value={noGuess ? 'opening' : firstMove}
      />
      <Switch
        label={text.cascade()}
        note={text.cascadeNote()}
        {...bind(client, 'cascade', change)}
      />
      <Problem error={error} />
    </>
  );
}
