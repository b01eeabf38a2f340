import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/online';
import { OnlinePlayer } from '@minesweeper/play/online';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { format } from '../client/language.ts';
import { Form, Problem, useAttempt, useLoaded } from '../forms/attempt.tsx';
import { useConfirmation } from '../forms/confirm.tsx';
import { TextField } from '../forms/fields.tsx';
import { changeHistory } from '../scores/history-version.ts';
import { Button } from '../widgets/button.tsx';
import { download } from '../widgets/download.ts';
import { ICONS } from '../widgets/icons.ts';
import { signIn, suggestedName } from './enter.ts';
import { withServer, type ServerProps } from './with-server.tsx';

function Account({ client, server }: ServerProps): VNode {
  const [error, attempt] = useAttempt();
  const [confirmation, confirm] = useConfirmation();
  const [said, setSaid] = useState<Message>();
  const [code, setCode] = useState('');
  /** The name that a code has just brought to this device. */
  const [redeemed, setRedeemed] = useState<string>();
  const found = useLoaded(async () => {
    const name = redeemed ?? (await suggestedName(client));
    const account = name ? await server.findAccount(name) : undefined;
    return account && new OnlinePlayer(server, account);
  }, [said]);
  const player = found.value;

  const tell = (job: () => Promise<Message>) => (): Promise<void> =>
    attempt(async () => setSaid(await job()));
  const redeem = async (): Promise<void> => {
    const { name } = await signIn(client, server, (await server.redeem(code)).name);
    setCode('');
    setRedeemed(name);
    setSaid(text.signedIn({ name }));
  };
  const actionsOf = (player: OnlinePlayer): VNode => {
    const save = async (): Promise<void> =>
      download(new File([await player.api.history()], 'minesweeper-online.jsonl'));
    const askToDelete = (): void =>
      confirm({
        title: text.deleteMe(),
        question: text.deleteQuestion({ name: player.name }),
        goAhead: async () => setSaid(await player.delete()),
      });
    return (
      <>
        <h3>{format(text.playingAs({ name: player.name, server: location.host }))}</h3>
        <Button
          label={text.getTransferCode()}
          onClick={tell(async () => (await player.issueCode('transfer')).message)}
        />
        <Button
          label={text.getRecoveryCode()}
          onClick={tell(async () => (await player.issueCode('recovery')).message)}
        />
        <Button label={text.download()} icon={ICONS.save} onClick={() => attempt(save)} />
        <Button label={text.fetchGames()} onClick={tell(() => changeHistory(player.copyGames()))} />
        <Button label={text.deleteMe()} icon={ICONS.remove} onClick={askToDelete} />
      </>
    );
  };
  return (
    <div class="stack">
      {player && actionsOf(player)}
      <div role="status">{said && <p>{format(said)}</p>}</div>
      <Problem error={error ?? found.error} />
      <Form onSubmit={redeem}>
        <div class="copyable">
          <TextField label={text.haveCode()} value={code} onChange={setCode} />
          <Button label={text.useCode()} disabled={!code} />
        </div>
      </Form>
      {confirmation}
    </div>
  );
}

export default withServer(Account);
