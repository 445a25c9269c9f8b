import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react(), tailwindcss()],
  build: { outDir: '../../dist/web', emptyOutDir: true, chunkSizeWarningLimit: 700 },
  server: {
    proxy: { '/api': { target: process.env.PROCGRAPH_URL ?? 'http://127.0.0.1:4747', changeOrigin: false } },
  },
});
