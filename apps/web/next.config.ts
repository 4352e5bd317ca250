import type { NextConfig } from 'next';
import createNextIntlPlugin from 'next-intl/plugin';
import { PHASE_PRODUCTION_BUILD } from 'next/constants.js';
import { BROTLI_HEADERS, BROTLI_REWRITE, compressScripts } from './bundling/brotli.ts';

// Pages get their content policy from src/proxy.ts. A worker obeys that of its own file, and voice's runs WebAssembly.
const WORKER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";
const API_POLICY = "default-src 'none'; frame-ancestors 'none'";

// Vercel compresses by itself, and in development nothing is.
const BROTLI = process.env.NODE_ENV === 'production' && !process.env.VERCEL;

const config: NextConfig = {
  poweredByHeader: false,
  // `next dev` would otherwise write its own AGENTS.md into the checkout.
  agentRules: false,
  // Whole chunks are minified, which compresses better than their modules one by one.
  experimental: { agentUpgrade: false, turbopackMinifyBeforeChunking: false },
  modularizeImports: {
    'react-icons/(gi|lu)': { transform: 'icon/{{matches.[1]}}/{{member}}' },
  },
  turbopack: {
    resolveAlias: { 'icon/*': './bundling/icon-loader.js?icon=*' },
    rules: {
      'icon-loader.js': { loaders: ['./bundling/icon-loader.js'] },
      '*.ts': [
        { condition: { path: /web\/messages\// }, loaders: ['./bundling/attributes-loader.js'] },
        // In development, a module that a loader imports gets Fast Refresh's hooks, and fails without its runtime.
        {
          condition: { all: ['production', { path: /web\/src\/ui\/routes\.ts$/ }] },
          loaders: ['./bundling/routes-loader.js'],
        },
      ],
    },
  },
  // `pnpm typecheck` does this, and a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  rewrites: () => Promise.resolve({ beforeFiles: BROTLI ? [BROTLI_REWRITE] : [] }),
  headers: () =>
    Promise.resolve([
      {
        source: '/:path*',
        headers: [
          { key: 'Permissions-Policy', value: 'microphone=(self), camera=(), geolocation=()' },
          { key: 'X-Content-Type-Options', value: 'nosniff' },
          { key: 'X-Frame-Options', value: 'DENY' },
          // A page's address may hold an invitation.
          { key: 'Referrer-Policy', value: 'same-origin' },
          { key: 'Cross-Origin-Resource-Policy', value: 'same-origin' },
        ],
      },
      {
        source: '/:path*',
        has: [{ type: 'header', key: 'x-forwarded-proto', value: 'https' }],
        headers: [
          { key: 'Strict-Transport-Security', value: 'max-age=31536000' },
          // Over plain HTTP a browser ignores this too, and complains.
          { key: 'Cross-Origin-Opener-Policy', value: 'same-origin' },
        ],
      },
      { source: '/_next/static/:path*', headers: [{ key: 'Content-Security-Policy', value: WORKER_POLICY }] },
      { source: '/api/:path*', headers: [{ key: 'Content-Security-Policy', value: API_POLICY }] },
      ...(BROTLI ? [BROTLI_HEADERS] : []),
    ]),
};

const withIntl = createNextIntlPlugin({
  requestConfig: './src/server/locale.ts',
  // The build parses the messages, so no page loads a parser.
  experimental: { messages: { path: './messages', format: 'json', locales: 'infer', precompile: true } },
});

export default async function configure(phase: string): Promise<NextConfig> {
  // It loads TypeScript, which a running server must not.
  const texts = phase === PHASE_PRODUCTION_BUILD ? await import('./bundling/needed-texts.js') : undefined;
  return withIntl({
    ...config,
    compiler: {
      defineServer: texts?.neededTexts() ?? { FRAME_TEXTS: '', TABLE_TEXTS: '' },
      runAfterProductionCompile: BROTLI ? compressScripts : undefined,
    },
  });
}
