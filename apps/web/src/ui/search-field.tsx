import { LIMITS } from '@ai-dm/shared';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  className?: string;
}

export function SearchField({ label, value, onChange, className = '' }: Props): ReactNode {
  return (
    <input
      type="search"
      className={`field [&::-webkit-search-cancel-button]:grayscale ${className}`}
      aria-label={label}
      placeholder={label}
      maxLength={LIMITS.queryCharacters}
      value={value}
      onChange={({ target }) => {
        onChange(target.value);
      }}
    />
  );
}
