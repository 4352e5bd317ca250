export function bench(): void {}
