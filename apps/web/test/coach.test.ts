import { convert } from '@minesweeper/formats/write';
import { expect, it } from 'vitest';
import { playedGame } from './rig/games.ts';
import { FIELD, inBrowser, OPENED } from './rig/site.ts';

inBrowser('the coach', (site) => {
  it('hints in steps with cells marked, lays odds over the board, and marks the game assisted', async () => {
    const tab = await site.play();
    await tab.click('A4');
    await tab.press('Hint');
    await tab.says('Ask again for the reason');
    expect(await tab.page.locator('.is-because').count()).toBeGreaterThan(0);
    expect(await tab.page.locator('.is-safe').count()).toBe(0);
    await tab.keys('i');
    await tab.page.locator('.is-safe').first().waitFor();
    await tab.reads('#title', 'assisted');
    await tab.press('Odds');
    await expect.poll(() => tab.cell('C1').getAttribute('aria-label')).toMatch(/, 0% risk$/);
    expect(await tab.cell('C1').innerText()).toBe('0');
  });

  it('deals graded no-guess boards, and lets the best bot finish one', async () => {
    const tab = await site.visit();
    await tab.fromMenu('Settings');
    await tab.page.getByLabel('No-guess boards', { exact: false }).first().check();
    await tab.page.getByRole('combobox', { name: 'Grade' }).selectOption('medium');
    await tab.closePanel();
    await tab.reads('#title', 'no-guess medium');
    await tab.click('E5');
    await tab.isIn('playing');
    await tab.fromMenu('Let a bot play');
    await tab.press(/^best/);
    await tab.reads('#question', 'will count as assisted');
    await tab.press('Yes, go ahead');
    await tab.reads('.tip', 'The bot best is playing, at');
    await tab.keys(...'++++');
    await tab.says(/The bot won .*assisted/);
  });

  it('shows any bot playing, at the speed that is asked for, until it is stopped', async () => {
    const tab = await site.visit('?size=40x30&mines=160&seed=watch');
    await tab.hasSize(40, 30);
    await tab.fromMenu('Let a bot play');
    await tab.press(/^simple/);
    await tab.reads('#clicks', /[2-9]|\d\d/);
    await tab.press('Slower');
    await tab.press('Stop bot');
    await tab.says('The board is yours');
    expect(await tab.button('Stop bot').count()).toBe(0);
  });

  it('shows the progress of slow work, which can be cancelled', async () => {
    const profile = await site.profile();
    // A worker that never answers stands for a search that takes long.
    await profile.addInitScript(() => (Worker.prototype.postMessage = () => undefined));
    const tab = await site.visit('?no-guess', profile);
    await tab.reads('#title', 'no-guess');
    await tab.click('E5');
    await tab.reads('.progress', 'Finding a board without guesses');
    await tab.press('Cancel');
    await tab.says('Cancelled.');
    await tab.click('A1', 'right');
    await tab.counts('mines', 9);
  });

  it('gives everyone one daily board, with a line to paste and one try that counts', async () => {
    const tabs = [];
    for (const timezoneId of ['Pacific/Kiritimati', 'America/Adak']) {
      const profile = await site.profile({
        timezoneId,
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      await profile.clock.install({ time: '2027-01-31T12:00Z' });
      const tab = await site.visit('?daily', profile);
      await tab.says('The daily board of 2027-01-31. Your first try counts.');
      await tab.playBlind();
      tabs.push(tab);
    }
    const [other, tab] = tabs;
    expect(await tab.rows()).toEqual(await other.rows());
    await tab.press('Copy');
    await tab.button('Copied').waitFor();
    expect(await tab.page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^Minesweeper daily 2027-01-31: \d+% of its 3BV/,
    );
    await tab.keys('d');
    await tab.says('this is practice');
  });

  it('reviews a loss on a timeline, and tries again from before the mistake', async () => {
    const tab = await site.play();
    await tab.click('A4');
    await tab.click('A1');
    await tab.press('Review');
    await tab.reads('.summary', /error/);
    await tab.reads('.caption', 'Move 2 of 2: open A1.');
    await tab.reads('.findings', /A1\s+needless guess\s+\d+% risk/);
    expect(await tab.page.locator('.timeline .mistake').count()).toBe(1);
    await tab.keys('ArrowRight');
    await tab.shows('X***m', '111**', '001m*', '001**');
    await tab.press('Step back');
    // Space plays the game back. It does not press the button that was clicked.
    await tab.keys('Home', ' ');
    await tab.reads('.caption', 'The end: lost.');
    await tab.keys('ArrowLeft');
    await tab.page.locator('dialog [role=gridcell][tabindex]').focus();
    await tab.keys('ArrowDown');
    expect(await tab.focused()).toMatch(/^A2, 1/);
    await tab.press('Analyse');
    await tab.reads('.side', 'Certainly safe');
    await tab.keys('Escape');
    await tab.reads('.caption', 'Move 2 of 2');
    await tab.press('Try again from here');
    await tab.backInGame();
    await tab.shows(...OPENED);
    await tab.reads('#title', 'assisted');
  });

  it('plays back a dropped replay, with its mouse path and figures', async () => {
    const record = await playedGame(FIELD, 'A4 C1 D4 E4 E3 E2');
    const tab = await site.visit();
    await tab.drop({ 'no extension': convert({ record }, 'evf').bytes });
    await tab.reads('.facts', /Time\s+5\.00 s[^]*Left\s+6/);
    await tab.reads('.summary', /\w/);
    await tab.page.getByLabel('Timeline').fill('500');
    await tab.shows(...OPENED);
    expect(await tab.page.locator('.mouse-path polyline').getAttribute('points')).toContain(
      '0.5,3.5',
    );
    await tab.keys(...'++++', ' ');
    await tab.reads('.caption', 'The end: won.');
  });

  it('plays a picked board, analyses a dropped position, and names what is wrong with a bad file', async () => {
    const tab = await site.visit();
    const replay = convert({ record: await playedGame(FIELD, 'A4 A1') }, 'evf').bytes;
    await tab.drop({ 'cut.evf': replay.slice(0, 30) });
    await tab.reads('.problem', /^cut\.evf: .*EVF/);
    await tab.drop({ 'position.txt': '3x2/1\n1**\n***\n' });
    await expect.poll(() => tab.cell('B1').getAttribute('aria-label')).toMatch('33% risk');
    await tab.closePanel();
    await tab.fromMenu('Open a code or file');
    const buffer = Buffer.from(convert({ layout: { grid: FIELD } }, 'mbf').bytes);
    await tab.page.setInputFiles('[type=file]', { name: 'field.mbf', mimeType: '', buffer });
    await tab.backInGame();
    await tab.hasSize(5, 4);
    await tab.click('A4');
    await tab.shows(...OPENED);
  });

  it('analyses a position that is pasted, painted or typed', async () => {
    const tab = await site.visit();
    const label = (cell: string) => () => tab.cell(cell).getAttribute('aria-label');
    await tab.fromMenu('Analysis board');
    await tab.page.getByLabel('Paste a position').fill('* * *\n1 2 1');
    await tab.press('Analyse it');
    await tab.reads('.asking', 'does not say how many mines');
    await tab.keys('2', 'Enter');
    await expect.poll(label('B1')).toMatch(', 0% risk');
    await expect.poll(label('A1')).toMatch('100% risk');
    await tab.reads('.side', /Certainly safe: B1/);

    await tab.press('8');
    await tab.click('B2');
    await tab.reads('.problem', 'B2');
    expect(await tab.cell('B2').getAttribute('class')).toContain('is-because');
    await tab.keys('Delete', 'h', 'f');
    await tab.shows('***', 'F*1');
    await expect.poll(label('B1')).toMatch('33% risk');

    await tab.closePanel();
    await tab.fromMenu('Analysis board');
    await tab.shows('***', 'F*1');
    await tab.page.getByLabel('Paste a position').fill('4x3/12\n****\n*1**\n****');
    await tab.press('Analyse it');
    await tab.reads('.problem', /12/);
    await tab.shows('***', 'F*1');
  });
});
