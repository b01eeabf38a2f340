import { format, type Message, type Value } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/habits';
import type { Command } from 'commander';
import { EXIT } from '../shell/failure.ts';
import { printLine } from '../shell/output.ts';

export function define(command: Command): void {
  command
    .description(format(text.man()))
    .action(() => printLine(manualOf(command.parent as Command).join('\n')));
}

/** Every command, argument and option comes from the definitions that `--help` shows. */
function manualOf(program: Command): string[] {
  const name = program.name();
  return [
    `.TH ${name.toUpperCase()} 6 "" "${name} ${program.version()}"`,
    // Options must stay whole, so that they can be searched for and copied.
    '.nh',
    '.ad l',
    section(text.nameSection()),
    `${name} \\- ${roff(program.description())}`,
    section(text.synopsisSection()),
    roff(program.createHelp().commandUsage(program)),
    section(text.descriptionSection()),
    roff(text.about()),
    ...termsOf(program),
    section(text.commandsSection()),
    ...program.commands.flatMap(commandLines),
    section(text.environmentSection()),
    ...term('MINESWEEPER_HOME', text.home()),
    ...term('NO_COLOR', text.noColour()),
    section(text.statusSection()),
    ...(['done', 'failed', 'badUsage', 'interrupted'] as const).flatMap((status) =>
      term(EXIT[status], text[status]()),
    ),
  ];
}

function commandLines(command: Command): string[] {
  return [
    `.SS ${roff(command.createHelp().commandUsage(command))}`,
    roff(command.description()),
    ...termsOf(command),
    ...command.commands.flatMap(commandLines),
  ];
}

function termsOf(command: Command): string[] {
  const help = command.createHelp();
  const options = help
    .visibleOptions(command)
    .filter(({ long }) => !command.parent || (long !== '--help' && long !== '--lang'));
  return [
    ...help
      .visibleArguments(command)
      .flatMap((one) => term(help.argumentTerm(one), help.argumentDescription(one))),
    ...options.flatMap((one) => term(help.optionTerm(one), help.optionDescription(one))),
  ];
}

function section(title: Message): string {
  return `.SH ${roff(format(title).toUpperCase())}`;
}

function term(name: Value, meaning: Value): string[] {
  return ['.TP', `\\fB${roff(name)}\\fR`, roff(meaning)];
}

/** Text that roff prints as it is, in whatever encoding it expects. */
function roff(value: Value): string {
  const escaped = format(value)
    .replaceAll('\\', '\\e')
    .replaceAll('-', '\\-')
    .replaceAll('"', '\\(dq')
    .replace(
      /\P{ASCII}/gu,
      (one) => `\\[u${one.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}]`,
    );
  return escaped.replace(/^[.']/gm, '\\&$&');
}
