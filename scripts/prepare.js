import { execSync } from 'node:child_process';

// npm prepares a git install or a tarball, which need the build. pnpm prepares in the middle of that very build.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  // `npm install --global` passes that setting on, and `npx` fails with it.
  const env = { ...process.env, npm_config_global: 'false' };
  execSync('npm run build', { env, stdio: ['ignore', process.stderr, process.stderr] });
}
