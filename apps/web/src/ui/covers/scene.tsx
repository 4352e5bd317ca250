import { useId, type ReactNode } from 'react';
import { Frame } from './frame.tsx';
import { Overlay, type Mark, type Motes } from './overlay.tsx';

interface Palette {
  zenith: string;
  sky: string;
  horizon: string;
  moon: string;
  far: string;
  mid: string;
  near: string;
}

/** The 3:1 crop shows only y 93 to 307, so the subject of every setting stays between them. */
export interface Setting {
  palette: Palette;
  /** Like each of `lights`: x, y and radius. */
  moon: number[];
  lights: number[][];
  far: string;
  water?: string;
  mid: string;
  rigging?: string;
  moonlit: string;
  /** Snow and canvas catch more moonlight than stone. */
  sheen?: number;
  windows: string;
  near: string;
}

export interface Aspect {
  palette: Palette;
  behind?: Mark[];
  before: Mark[];
  motes?: Motes;
}

const STARS: Motes = { count: 70, colour: '#f3ead6', size: 0.8, look: 'dot', top: 0, bottom: 210 };
const CLOUDS = 'M-90 20q50-11 100-5t100 2q-44 10-104 7T-90 20M40-34q60-10 140-2-70 9-140 2';
const LAMP = '#f6bb60';

export function Scene({
  setting,
  aspect,
  className,
}: {
  setting: Setting;
  aspect: Aspect | undefined;
  className: string;
}): ReactNode {
  const id = useId();
  const { zenith, sky, horizon, moon, far, mid, near } = (aspect ?? setting).palette;
  const [moonX = 0, moonY = 0, moonRadius = 0] = setting.moon;
  return (
    <Frame className={className}>
      <defs>
        <linearGradient id={`${id}sky`} x2="0" y2="1">
          <stop stopColor={zenith} />
          <stop offset=".38" stopColor={sky} />
          <stop offset=".7" stopColor={horizon} />
        </linearGradient>
        <linearGradient id={`${id}water`} x2="0" y2="1">
          <stop stopColor={horizon} />
          <stop offset=".2" stopColor={far} />
          <stop offset="1" stopColor={near} />
        </linearGradient>
        {Object.entries({ moon, lamp: LAMP }).map(([name, colour]) => (
          <radialGradient key={name} id={`${id}${name}`}>
            <stop stopColor={colour} stopOpacity=".55" />
            <stop offset=".45" stopColor={colour} stopOpacity=".2" />
            <stop offset="1" stopColor={colour} stopOpacity="0" />
          </radialGradient>
        ))}
      </defs>
      <rect width="640" height="400" fill={`url(#${id}sky)`} />
      <Overlay motes={STARS} />
      <circle cx={moonX} cy={moonY} r={moonRadius * 4} fill={`url(#${id}moon)`} />
      <circle cx={moonX} cy={moonY} r={moonRadius} fill={moon} />
      <path d={CLOUDS} transform={`translate(${moonX} ${moonY})`} fill={far} opacity=".7" />
      <Overlay marks={aspect?.behind} />
      <path d={setting.far} fill={far} />
      {setting.water && <path d={setting.water} fill={`url(#${id}water)`} />}
      <path d={setting.mid} fill={mid} />
      {setting.rigging && <path d={setting.rigging} fill="none" stroke={mid} strokeWidth="1.6" />}
      <path d={setting.moonlit} fill={moon} opacity={setting.sheen ?? 0.22} />
      {setting.lights.map(([x, y, radius], index) => (
        <circle key={index} cx={x} cy={y} r={radius} fill={`url(#${id}lamp)`} />
      ))}
      <path d={setting.windows} fill={LAMP} />
      <path d={setting.near} fill={near} />
      <Overlay marks={aspect?.before} motes={aspect?.motes} />
    </Frame>
  );
}
