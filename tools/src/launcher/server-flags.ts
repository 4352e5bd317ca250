import { BUILT } from './places.ts';

// Node sizes these by the machine's memory, and would let garbage pile up on a large one.
const YOUNG_HEAP = '--max-semi-space-size=16';
const OLD_HEAP = '--heap-growing-percent=25';
// V8 would not collect the young heap while it marks the old one, and let it swell by 60 MB that never come back.
const BOUNDED_YOUNG = '--no-separate-gc-phases';
// By the number of cores. On two, the default four threads would crowd out the main one whenever they collect garbage.
const HELPER_THREADS = '--v8-pool-size=0';
// WebAssembly only compiles each query once. Optimizing it would cost more than it saves.
const PLAIN_WASM = ['--no-wasm-dynamic-tiering', '--no-wasm-tier-up'];
// The gate's patterns are huge and read little text. Compiled twice and optimized, they held up a first turn for half a second.
export const PLAIN_PATTERNS = ['--no-regexp-tier-up', '--no-regexp-optimization'];
// glibc would raise this as it goes, and then keep the large blocks that the start has freed.
export const SERVER_ENV = { MALLOC_MMAP_THRESHOLD_: '131072' };
export const SERVER_FLAGS = [
  YOUNG_HEAP,
  OLD_HEAP,
  BOUNDED_YOUNG,
  HELPER_THREADS,
  ...PLAIN_WASM,
  ...PLAIN_PATTERNS,
  ...(BUILT ? [] : ['--import', './src/compile-on-load.js?packages']),
];
