name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: evals
          path: evals/out/report.*
  live:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    env:
      OPENROUTER_API_KEY: ${{ secrets.OPENROUTER_API_KEY }}
      GROQ_API_KEY: ${{ secrets.GROQ_API_KEY }}
    steps:
      - if: env.OPENROUTER_API_KEY == '' && env.GROQ_API_KEY == ''
        run: echo "::notice::The live evals were not run, because neither OPENROUTER_API_KEY nor GROQ_API_KEY is a secret here."
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - if: env.OPENROUTER_API_KEY != '' || env.GROQ_API_KEY != ''
        run: |
          npm run --silent eval -- live || code=$?
          if [ "$code" = 2 ]; then echo "::warning::The live evals are unfinished: see the log for the cause."; else exit "${code:-0}"; fi
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: live-evals
          path: evals/out
          if-no-files-found: ignore
