// Reads the declarations in `src/areas` with the compiler, since the types of values do not exist at run time.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

export interface Declaration {
  readonly area: string;
  readonly id: string;
  readonly english: string;
  readonly values: readonly string[];
  /** Those of the values that are numbers, and so can have a plural. */
  readonly numbers: readonly string[];
  /** Whether it has the comment that makes Lingui extract it. */
  readonly isMarked: boolean;
}

const AREAS = fileURLToPath(new URL('../src/areas', import.meta.url));

export function readDeclarations(): Declaration[] {
  const files = readdirSync(AREAS).map((name) => join(AREAS, name));
  const program = ts.createProgram(files, {
    strict: true,
    lib: ['lib.es5.d.ts'],
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();
  const declarations: Declaration[] = [];

  function read(call: ts.CallExpression, area: string): Declaration {
    const [wording] = call.arguments;
    const field = (name: string): string => {
      const property = (wording as ts.ObjectLiteralExpression).properties.find(
        (each) => each.name?.getText() === name,
      );
      return ((property as ts.PropertyAssignment).initializer as ts.StringLiteral).text;
    };
    const declared = call.typeArguments?.[0];
    const values = declared ? checker.getTypeFromTypeNode(declared).getProperties() : [];
    const numbers = values.filter((value) =>
      checker.isTypeAssignableTo(checker.getTypeOfSymbol(value), checker.getNumberType()),
    );
    return {
      area,
      id: field('id'),
      english: field('message'),
      values: values.map(({ name }) => name),
      numbers: numbers.map(({ name }) => name),
      isMarked: wording.getFullText().includes('/*i18n*/'),
    };
  }

  for (const file of files) {
    const visit = (node: ts.Node): void => {
      if (ts.isCallExpression(node) && node.expression.getText() === 'define') {
        declarations.push(read(node, basename(file, '.ts')));
      } else ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(file)!);
  }
  return declarations;
}
