// Who is at the table in each round of a scorecard, as people join, leave and come back.

/** A player joining the game, leaving it or coming back. */
export interface SeatChange {
  /** Which of those it was. */
  readonly type: 'join' | 'leave' | 'return';
  /** The player's seat. */
  readonly seat: number;
  /** The first round that it applies to, from 0. */
  readonly round: number;
  /** What it added to the seat's total. */
  readonly points: number;
}

interface Seating {
  readonly names: readonly string[];
  readonly seatChanges?: readonly SeatChange[] | undefined;
}

/** The seats that have left by this round, or have yet to join. With `Infinity`, those that are away now. */
export function absentIn({ names, seatChanges = [] }: Seating, round: number): number[] {
  const isAbsent = names.map(() => false);
  for (const change of seatChanges) {
    if (change.round <= round) isAbsent[change.seat] = change.type === 'leave';
    else if (change.type === 'join') isAbsent[change.seat] = true;
  }
  return [...names.keys()].filter((seat) => isAbsent[seat]);
}

/** How many seats there were in this round. Those who joined later have the seats after them. */
export function seatsIn(seating: Seating, round: number): number {
  const absent = absentIn(seating, round);
  const isYetToJoin = (seat: number) =>
    absent.includes(seat) &&
    seating.seatChanges!.some(
      (one) => one.type === 'join' && one.seat === seat && one.round > round,
    );
  let seats = seating.names.length;
  while (isYetToJoin(seats - 1)) seats--;
  return seats;
}

/** By seat, the points that those who joined or came back just before this round were given. */
export function pointsOnArrival({ names, seatChanges = [] }: Seating, round: number): number[] {
  const points = names.map(() => 0);
  for (const change of seatChanges) {
    if (change.round === round) points[change.seat]! += change.points;
  }
  return points;
}
