import { useId, type ReactNode } from 'react';
import { Frame } from './frame.tsx';

const STARS = Array.from({ length: 46 }, (_, index) => ({
  x: (index * 197) % 640,
  y: ((index * index * 31) % 190) + 6,
  r: 0.5 + (index % 3) * 0.35,
}));
const RIPPLES = Array.from({ length: 15 }, (_, index) => ({
  y: 262 + index * 9,
  half: 9 + index * 3.4 + ((index * 7) % 4) * 5,
  shift: ((index * 13) % 15) - 7,
}));
const WINDOWS = [
  [418, 317],
  [447, 306],
  [458, 306],
  [489, 322],
  [531, 311],
  [575, 326],
  [604, 314],
];

/** A dark lighthouse over a harbour town, and a ship coming in. */
export function Lighthouse({ className }: { className: string }): ReactNode {
  const id = useId();
  return (
    <Frame className={className}>
      <defs>
        <linearGradient id={`${id}sky`} x2="0" y2="1">
          <stop stopColor="#0e1626" />
          <stop offset=".55" stopColor="#27394f" />
          <stop offset=".86" stopColor="#7a6560" />
          <stop offset="1" stopColor="#d39358" />
        </linearGradient>
        <linearGradient id={`${id}sea`} x2="0" y2="1">
          <stop stopColor="#3b4654" />
          <stop offset="1" stopColor="#0b121c" />
        </linearGradient>
        <radialGradient id={`${id}glow`}>
          <stop stopColor="#f6e3b8" stopOpacity=".5" />
          <stop offset="1" stopColor="#f6e3b8" stopOpacity="0" />
        </radialGradient>
      </defs>
      <rect width="640" height="256" fill={`url(#${id}sky)`} />
      {STARS.map(({ x, y, r }) => (
        <circle key={x} cx={x} cy={y} r={r} fill="#f3ead6" opacity={0.9 - y / 260} />
      ))}
      <circle cx="196" cy="118" r="105" fill={`url(#${id}glow)`} />
      <circle cx="196" cy="118" r="29" fill="#f6e9c9" />
      <path
        d="M96 139q50-12 104-5t110 2q-44 11-108 8T96 139M250 172q60-11 150-2-70 10-150 2M10 190q70-12 160-1-80 9-160 1"
        fill="#27364b"
        opacity=".8"
      />
      <rect y="255" width="640" height="145" fill={`url(#${id}sea)`} />
      {RIPPLES.map(({ y, half, shift }, index) => (
        <path
          key={y}
          d={`M${196 + shift - half} ${y}h${half * 2}`}
          stroke="#f1d9a5"
          strokeWidth="1.6"
          strokeLinecap="round"
          opacity={0.6 - index * 0.037}
        />
      ))}
      <g fill="#101722">
        <path d="M62 252h50l-8 9H70zM85 210h1.500v42H85zM88 214q17 14 15 34H88zM83 219q-14 12-16 29h16z" />
        <path d="m236 290 9-19 5 9 7-15 9 25zM278 297l8-15 5 6 6-19 11 28zM150 305l7-11 5 5 4-8 8 14z" />
        <path d="m318 290 22-24 10-30 22-12 14-22 50-10 70 4 60 16 74 6v182H380l-30-60z" />
        <path d="m420 198 8-100h28l8 100zM421 92h42v7h-42zM425 68l17-15 17 15zM441 45h2v10h-2zM460 198v-24l20-13 22 13v26zM490 160h6v14h-6z" />
      </g>
      <path
        d="M429 68h26v24h-26zM438 68v24M446 68v24M421 92v-8h42v8"
        fill="#33455c"
        fillOpacity=".6"
        stroke="#101722"
        strokeWidth="2"
      />
      <path d="m428 99-8 99h5l7-99z" fill="#f6e3b8" opacity=".16" />
      <path
        d="M300 400v-34h100v-52l21-16 17 14v-14l17-15 19 17v18l19-14 21 15v-14l21-17 23 18v16l20-14 14 10v-12l18-15 30 21v86z"
        fill="#080c13"
      />
      {WINDOWS.map(([x = 0, y = 0]) => (
        <g key={x}>
          <circle cx={x + 3} cy={y + 4} r="17" fill={`url(#${id}glow)`} />
          <rect x={x} y={y} width="6" height="8" rx="1" fill="#f0b45a" />
        </g>
      ))}
    </Frame>
  );
}
