/** Nothing inline and nothing from another origin. `data:` is for the pictures in the style sheet. */
export const PAGE_POLICY =
  "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'";
