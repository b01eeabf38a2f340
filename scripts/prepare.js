// Builds the package for `npm pack` and for an install from a git URL.
import { build, install, NESTED } from './workspace.js';

// A plain `pnpm install` runs this too, and should only install.
const isPnpmInstall =
  process.env.npm_config_user_agent?.startsWith('pnpm') && process.env.npm_command !== 'pack';

if (!process.env[NESTED] && !isPnpmInstall) {
  install();
  build('build', 'types');
}
