const ACCENTED = 'áƀçďéƒĝĥíĵķĺɱñóƥɋŕšţúṽŵẋýž';

/** Leaves no ASCII letter, and doubles the vowels and `t`, which makes text longer than German. */
export function pseudoText(text: string): string {
  return text.replace(/[a-z]/gi, (letter) => {
    const lower = letter.toLowerCase();
    const accented = ACCENTED[lower.charCodeAt(0) - 'a'.charCodeAt(0)];
    const first = letter === lower ? accented : accented.toUpperCase();
    return 'aeiout'.includes(lower) ? first + accented : first;
  });
}
