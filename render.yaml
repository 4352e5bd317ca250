# The API on Render's free plan. docs/hosting.md has the steps, and docs/small-server.md the reasons.
services:
  - type: web
    name: ai-dm-api
    runtime: node
    plan: free
    buildCommand: npm run build:api
    # With exec, the API is the only process and gets SIGTERM itself. It migrates before it listens.
    startCommand: exec env API_PORT=$PORT node_modules/node/bin/node dist/tools/src/serve-api.js
    healthCheckPath: /api/v1/health
    autoDeployTrigger: commit
    envVars:
      # Neon's direct address, without "-pooler".
      - key: DATABASE_URL
        sync: false
      # The web app's address.
      - key: AUTH_URL
        sync: false
      # The web app needs the same value.
      - key: AUTH_SECRET
        generateValue: true
      - key: NODE_VERSION
        value: '24'
      - key: HOST
        value: 0.0.0.0
      # Cloudflare stands before Render's own proxy.
      - key: PROXY_HOPS
        value: '2'
      # These fit 512 MB. After a change, run `pnpm bench small`.
      - key: LOW_MEMORY
        value: 'true'
      - key: MAP_FILE_MB
        value: '25'
      - key: MAP_MEGAPIXELS
        value: '60'
      - key: BOOK_FILE_MB
        value: '15'
      - key: BOOK_READER_MB
        value: '230'
      # For each account, of the database's 1 GB.
      - key: MAP_STORAGE_MB
        value: '50'
      - key: BOOK_STORAGE_MB
        value: '100'
