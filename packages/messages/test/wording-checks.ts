// What can be checked about a message's wording without knowing its language.
import { parse, type Token } from '@messageformat/parser';
import type { Declaration } from './declarations.ts';

type Branching = Extract<Token, { cases: unknown }>;

interface Shape {
  /** Every value that the wording names. */
  readonly named: Set<string>;
  /** Those that it prints, and does not only choose words by. */
  readonly printed: Set<string>;
  readonly numeric: Set<string>;
  readonly branchings: Branching[];
  readonly problems: string[];
}

/** `counted` is the value that a `#` among these tokens stands for. */
function shapeOf(tokens: readonly Token[], counted?: string, shape = emptyShape()): Shape {
  for (const token of tokens) {
    if (token.type === 'content') continue;
    if (token.type === 'octothorpe') {
      if (counted) shape.printed.add(counted);
      else shape.problems.push('# does not work inside a select: write {name, number}');
      continue;
    }
    shape.named.add(token.arg);
    if (token.type !== 'argument' && token.type !== 'select') shape.numeric.add(token.arg);
    if (token.type === 'function' && token.key !== 'number') {
      shape.problems.push(`{${token.arg}, ${token.key}} is not a format that is used here`);
    }
    if (!('cases' in token)) {
      shape.printed.add(token.arg);
      continue;
    }
    shape.branchings.push(token);
    if (!keysOf(token).includes('other')) shape.problems.push(`{${token.arg}} has no case "other"`);
    const inner = token.type === 'select' ? undefined : token.arg;
    for (const branch of token.cases) shapeOf(branch.tokens, inner, shape);
  }
  return shape;
}

function emptyShape(): Shape {
  return { named: new Set(), printed: new Set(), numeric: new Set(), branchings: [], problems: [] };
}

function keysOf({ cases }: Branching): string[] {
  return cases.map(({ key }) => key);
}

function without(names: Iterable<string>, others: Iterable<string>): string[] {
  const known = new Set(others);
  return [...new Set(names)].filter((name) => !known.has(name));
}

function readWording(wording: string, { values, numbers }: Declaration): Shape {
  let shape: Shape;
  try {
    shape = shapeOf(parse(wording));
  } catch (error) {
    return { ...emptyShape(), problems: [`bad ICU: ${(error as Error).message.split('\n')[0]}`] };
  }
  const unknown = without(shape.named, values);
  shape.problems.push(
    ...unknown.map((name) => `{${name}} is not one of its values`),
    ...without(shape.numeric, [...numbers, ...unknown]).map((name) => `{${name}} is not a number`),
  );
  return shape;
}

export function problemsOfEnglish(declaration: Declaration): string[] {
  const { named, numeric, problems } = readWording(declaration.english, declaration);
  if (problems.length > 0) return problems;
  // A count that English has no use for can be there for the plurals of other languages.
  const unused = without(declaration.values, [...named, ...numeric, ...declaration.numbers]);
  return unused.map((name) => `{${name}} is declared and not used`);
}

const pluralForms = new Map<string, Map<number, string>>();

/** The plural form of each count from 1 to 200. Forms for fractions and millions may be left to `other`. */
function formsOf(tag: string): Map<number, string> {
  if (!pluralForms.has(tag)) {
    const rules = new Intl.PluralRules(tag);
    const counts = Array.from({ length: 200 }, (_, i) => i + 1);
    pluralForms.set(tag, new Map(counts.map((count) => [count, rules.select(count)])));
  }
  return pluralForms.get(tag)!;
}

function problemsOfPlural(plural: Branching, tag: string): string[] {
  const { arg, cases } = plural;
  const keys = keysOf(plural);
  const forms = keys.filter((key) => !key.startsWith('=') && key !== 'other');
  const open = [...formsOf(tag)].filter(([count]) => !keys.includes(`=${count}`));
  const needed = open.map(([, form]) => form);
  const prints = (key: string): boolean =>
    cases.some((each) => each.key === key && shapeOf(each.tokens, arg).printed.has(arg));
  const alsoOne = open.find(([count, form]) => count > 1 && form === 'one');
  const known = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
  return [
    ...without(forms, known).map((form) => `${tag} has no plural form "${form}"`),
    // With exact cases alone, as in `=0 {none} other {#}`, no word depends on the number.
    ...without(forms.length > 0 ? needed : [], keys).map(
      (form) => `{${arg}} lacks the form "${form}"`,
    ),
    ...(alsoOne && forms.includes('one') && prints('other') && !prints('one')
      ? [`"one" is also for ${alsoOne[0]}, so it must print {${arg}}; use =1 for exactly one`]
      : []),
  ];
}

export function problemsOfTranslation(
  declaration: Declaration,
  tag: string,
  wording: string,
): string[] {
  const source = readWording(declaration.english, declaration);
  const shape = readWording(wording, declaration);
  if (shape.problems.length > 0) return shape.problems;
  // The digits of `count` may stand in for `countWord`.
  const printed = [...shape.printed].flatMap((name) => [name, `${name}Word`]);
  const problems = without(source.printed, printed).map((name) => `{${name}} is not printed`);
  const hasPlurals = new Set(formsOf(tag).values()).size > 1;
  for (const english of source.branchings) {
    const { arg, type } = english;
    const kept = shape.branchings.filter((each) => each.arg === arg).flatMap(keysOf);
    // A plural's case for 0 says something else, where the rest only agree with the number.
    const meant = keysOf(english).filter((key) => type === 'select' || key === '=0');
    problems.push(...without(meant, kept).map((key) => `{${arg}} has lost the case "${key}"`));
    const agrees = type === 'plural' && keysOf(english).includes('one');
    if (agrees && hasPlurals && !kept.includes('one') && !kept.includes('=1')) {
      problems.push(`{${arg}} needs its plural forms`);
    }
  }
  for (const plural of shape.branchings.filter(({ type }) => type === 'plural')) {
    problems.push(...problemsOfPlural(plural, tag));
  }
  return [...new Set(problems)];
}
