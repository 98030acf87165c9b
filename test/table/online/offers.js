// What a screen would offer to the person at it, each named after the seat's method for it.

export function offersOf({ seat: own, players, view, connection, askingFor, isNext }) {
  if (connection !== 'open') return [];
  const forSeats = (type, isOffered) =>
    players.flatMap((player, seat) => (isOffered(player, seat) ? { type, seat } : []));
  const when = (condition, ...types) => (condition ? types.map((type) => ({ type })) : []);
  if (own === null) {
    if (askingFor !== null || isNext) return [];
    return [{ type: 'sitDown' }, ...forSeats('askFor', (one) => one.skill === null && !one.isFree)];
  }
  const me = players[own];
  return [
    ...when(true, 'say', 'leave'),
    ...when(me.standInAskedBy !== null, 'comeBack'),
    ...when(view?.phase === 'round-over' && !me.isReady, 'ready'),
    ...when(view?.phase === 'game-over' && !me.isReady, 'playAgain'),
    ...when(me.isOwner && (!view || view.phase === 'game-over'), 'setUp', 'start'),
    ...forSeats('goOnWithout', (one, seat) => one.isHoldingUp && seat !== own),
    ...forSeats('letIn', (one, seat) => one.isAskedFor && seat !== own),
    ...forSeats('turnAway', (one) => one.isAskedFor),
    ...forSeats('freeSeat', (one) => me.isOwner && one.isAway),
  ];
}
