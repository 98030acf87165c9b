import type { OnlineSeat, OnlineSnapshot } from 'chickenfoot-dominoes/online';

/** An online table, as the page's components are given it. */
export interface JoinedTable {
  readonly id: string;
  readonly seat: OnlineSeat;
  readonly snapshot: OnlineSnapshot;
  readonly sitDown: (name: string) => void;
}

export function isOwner({ players, seat }: OnlineSnapshot): boolean {
  return seat !== null && players[seat]?.isOwner === true;
}
