import { expect, test } from 'vitest';
import { csvRow } from './csv.ts';

test('quotes only what needs it', () => {
  expect(csvRow(['a b', 'a,b', 'say "hi"', 'two\nlines', 'a;b', -1.5, true, null])).toBe(
    'a b,"a,b","say ""hi""","two\nlines","a;b",-1.5,true,',
  );
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '\tx', '\rx', '＝1'])('disarms %j', (text) => {
  expect(csvRow([text]).replace(/^"|"$/g, '')).toBe(`'${text}`);
});
