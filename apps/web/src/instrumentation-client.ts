// zod would try eval, which the browser then reports as a breach of the content policy.
// It reads its settings from this global, so a page that has no schemas need not load it.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
