/** The web manifest in a language. The English one keeps the address that installed apps know. */
export function manifestFile(tag: string): string {
  return tag.startsWith('en') ? 'manifest.webmanifest' : `manifest.${tag}.webmanifest`;
}
