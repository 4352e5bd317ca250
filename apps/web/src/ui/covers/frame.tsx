import type { ReactNode } from 'react';

/** Covers are drawn at 640 by 400, and cropped about their middle to fill any box. */
export function Frame({ className, children }: { className: string; children: ReactNode }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="0 0 640 400"
      preserveAspectRatio="xMidYMid slice"
      className={`block ${className}`}
    >
      {children}
    </svg>
  );
}
