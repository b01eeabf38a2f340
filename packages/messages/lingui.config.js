import { defineConfig } from '@lingui/cli';
import { poFormat, poTags } from './catalogues/po-files.js';

export default defineConfig({
  sourceLocale: 'en',
  locales: poTags(),
  catalogs: [{ path: 'locales/{locale}', include: ['src/areas'] }],
  format: poFormat,
  orderBy: 'messageId',
});
