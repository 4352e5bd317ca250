import type { ReactNode } from 'react';

interface Props {
  label: string;
  hint: string;
  initial: number;
  onChange: (dollars: number) => void;
}

/** The browser keeps the form from being sent while this is empty or out of range. */
export function DollarsField({ label, hint, initial, onChange }: Props): ReactNode {
  return (
    <label className="block">
      <span className="font-bold">{label}</span>
      <input
        type="number"
        required
        min={0}
        max={100_000}
        step="any"
        className="field mt-1"
        defaultValue={initial}
        onChange={({ target }) => {
          if (target.validity.valid) onChange(target.valueAsNumber);
        }}
      />
      <span className="mt-1 block text-sm text-soft">{hint}</span>
    </label>
  );
}
