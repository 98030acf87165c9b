const PATHS = {
  tracker: 'M5 20v-7M12 20V4M19 20V9',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  online: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18',
  newGame: 'M19 8a8 8 0 1 0 1 5M20 3v5h-5',
  close: 'M6 6l12 12M18 6 6 18',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
