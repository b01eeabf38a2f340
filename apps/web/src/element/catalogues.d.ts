/** The build makes this module, in `element-plugin.ts`. */
declare module 'virtual:catalogues' {
  const loaders: Record<string, () => Promise<{ default: Record<string, string> }>>;
  export default loaders;
}
