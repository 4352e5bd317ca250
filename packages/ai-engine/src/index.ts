export * from './gate.ts';
export * from './ladder.ts';
export * from './prompt.ts';
export * from './rungs.ts';
