const units = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** In the largest unit that fits it exactly: "90 seconds", "2 minutes". */
export function duration(seconds: number, locale: string): string {
  const [unit, size] = units.find(([, size]) => seconds % size === 0)!;
  return new Intl.NumberFormat(locale, { style: 'unit', unit, unitDisplay: 'long' }).format(seconds / size);
}

/** As a clock shows it, until it is so long that seconds do not matter. */
export function countdown(seconds: number, locale: string): string {
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const [unit, size] = units[seconds < 2 * 86_400 ? 1 : 0];
  return new Intl.NumberFormat(locale, { style: 'unit', unit, unitDisplay: 'narrow' }).format(
    Math.floor(seconds / size),
  );
}
