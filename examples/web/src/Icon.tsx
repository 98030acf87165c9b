const PATHS = {
  hint: 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0C18 12 15 13 15 15z',
  undo: 'M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4',
  tracker: 'M5 20v-7M12 20V4M19 20V9',
  scores: 'M6 3h12v18H6zM10 8h4M10 12h4M10 16h4',
  rules: 'M9 9a3 3 0 1 1 5 2.2c-1.2 1-2 1.5-2 3M12 18v.1',
  newGame: 'M19 8a8 8 0 1 0 1 5M20 3v5h-5',
  close: 'M6 6l12 12M18 6 6 18',
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
