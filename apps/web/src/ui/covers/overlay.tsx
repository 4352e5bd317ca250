import { useId, type ReactNode } from 'react';

export interface Mark {
  d: string;
  colour: string;
  opacity?: number;
  /** With a width the path is a line; without one it is filled. */
  width?: number;
  soft?: boolean;
}

export interface Motes {
  count: number;
  colour: string;
  size: number;
  look: string;
  top: number;
  bottom: number;
}

function Mote({ index, motes }: { index: number; motes: Motes }): ReactNode {
  const { colour, size, look, top, bottom } = motes;
  // Whole-number arithmetic scatters the same way on the server and in every browser.
  const x = (index * 197 + index * index * 7 + 23) % 641;
  const y = top + (((index * index * 131 + index * 59 + 17) % 997) % (bottom - top));
  const r = (size * (3 + (index % 4))) / 5;
  if (look === 'rain') return <path d={`M${x} ${y}l${-r} ${r * 3}`} stroke={colour} opacity=".3" />;
  if (look === 'bubble') return <circle cx={x} cy={y} r={r} fill="none" stroke={colour} opacity=".55" />;
  return (
    <g fill={colour} opacity={(5 + (index % 5)) / 10}>
      {look === 'glow' &&
        [2, 3.5].map((halo) => <circle key={halo} cx={x} cy={y} r={r * halo} opacity=".13" />)}
      <circle cx={x} cy={y} r={r} />
    </g>
  );
}

export function Overlay({ marks = [], motes }: { marks?: Mark[]; motes?: Motes }): ReactNode {
  const id = useId();
  return (
    <g strokeLinecap="round" strokeLinejoin="round">
      {marks.some(({ soft }) => soft) && (
        <filter id={id} filterUnits="userSpaceOnUse" x="0" y="0" width="640" height="400">
          <feGaussianBlur stdDeviation="7" />
        </filter>
      )}
      {marks.map(({ d, colour, opacity, width, soft }, index) => (
        <path
          key={index}
          d={d}
          fill={width ? 'none' : colour}
          stroke={width ? colour : undefined}
          strokeWidth={width}
          opacity={opacity}
          filter={soft ? `url(#${id})` : undefined}
        />
      ))}
      {motes &&
        Array.from({ length: motes.count }, (_, index) => <Mote key={index} index={index} motes={motes} />)}
    </g>
  );
}
