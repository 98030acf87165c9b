// Model-translated from en.ts, and not checked by a native speaker.

import type { Text } from './en';

export const es: Text = {
  you: 'Tú',
  round: (round, rounds) => `Ronda ${round} de ${rounds}`,
  levels: { Easy: 'Fácil', Medium: 'Medio', Hard: 'Difícil' },
  skill: (skill) => `Nivel ${skill}`,
  menu: 'Partida',
  tracker: 'Fichas',
  scores: 'Puntos',
  rules: 'Reglas',
  newGame: 'Nueva',
  close: 'Cerrar',

  hint: 'Pista',
  thinking: 'Pensando…',
  undo: 'Deshacer',
  undone: (revealsTiles) =>
    `Jugada deshecha.${revealsTiles ? ' Las fichas ocultas no se han barajado.' : ''}`,
  skipDraws: 'Saltar los robos',
  summary: 'Resumen',
  callLastTile: '¡Última ficha!',
  callNow: 'Queda una ficha. ¡Avisa!',
  called: 'Avisado.',
  handOver: (name) => `Pasa el dispositivo a ${name}.`,
  showTiles: 'Ver mis fichas',
  lacks: (numbers) => `sin ${numbers.join(' ')}`,

  notices: {
    damaged: 'Tu partida guardada está dañada, así que esta es nueva.',
    newer: 'Tu partida guardada es de una versión más reciente, así que esta es nueva.',
    notSaving: 'Este navegador no guarda la partida: se perderá al recargar.',
    computerFailed: 'Un rival no pudo jugar, y el nivel Medio juega en su lugar.',
  },
  isKept: 'La anterior se conserva, en Nueva.',
  downloadIt: 'Descargarla',
  dismiss: 'Descartar',

  unseen: 'Fichas que no has visto',
  unseenWith: (count, number) => `${count} con un ${number}`,
  seatLacks: (name) => `${name} no tiene`,
  nothingKnown: 'no se sabe',
  pace: 'Ritmo',
  paces: { Slow: 'Lento', Normal: 'Normal', Fast: 'Rápido' },
  language: 'Idioma',
  thisRound: 'Esta ronda',

  newGameTitle: 'Nueva partida',
  people: 'Personas en este dispositivo',
  nameOf: (number) => `Nombre de la persona ${number}`,
  removePerson: (number) => `Quitar a la persona ${number}`,
  addPerson: 'Añadir una persona',
  computers: 'Rivales automáticos',
  level: 'Nivel',
  skillDial: 'O un nivel de 0 a 100',
  length: 'Duración',
  lengths: { full: 'Completa', short: 'Corta', quick: 'Rápida' },
  roundCount: (rounds) => `${rounds} rondas`,
  presets: {
    threeSpoke: ['3 brazos', 'Robar hasta jugar'],
    standard: ['Normal', '0-0 cuesta 50'],
    sixSpoke: ['6 brazos', 'Las blancas, 25'],
  },
  houseRules: (areChanged) => `Reglas de la casa${areChanged ? ' (cambiadas)' : ''}`,
  ownRules: 'Las tuyas',
  centersHelp: 'O escribe los centros: 9, 8, 7.',
  endsGame: 'Repartir termina la partida en curso. Se conserva aquí hasta que otra ocupe su lugar.',
  deal: 'Repartir',
  keptAside: 'Partidas conservadas',
  kept: { replaced: 'Sin terminar', newer: 'De una versión más reciente', damaged: 'Dañada' },
  open: 'Abrir',
  download: 'Descargar',

  leftInHand: 'En la mano',
  roundNumber: (round) => `Ronda ${round}`,
  winner: 'Gana',
  wentOut: 'Terminó',
  pips: (pips) => `${pips} en puntos`,
  penalty: (points, tile) => ` + ${points} por ${tile ?? 'terminar con un doble'}`,
  scoreSheet: 'Puntos',
  blankSheet: 'Hoja en blanco',
  print: 'Imprimir',
  playAgain: 'Otra partida',

  review: 'Repaso',
  player: 'Jugador',
  reviewing: 'Repasando las jugadas…',
  reviewFailed: 'No se pudo hacer el repaso.',
  reviewSummary: (choices, mistakes) =>
    `Decisiones: ${choices}. Claramente peores que la mejor: ${mistakes}.`,
  move: (action, number) =>
    action.type === 'play'
      ? `${action.tile} en un ${number}`
      : action.type === 'draw'
        ? 'robar'
        : 'pasar',
  mistake: (played, best, lost, margin) =>
    `${played} costó ${lost} ± ${margin} puntos. Mejor: ${best}`,

  howToPlay: 'Cómo se juega',
  backToGame: 'Volver a la partida',
  aim:
    'Quédate sin fichas. En tu turno, pon una en un extremo libre que muestre uno de sus números. ' +
    'Un doble va atravesado y abre una pata de gallina, que bloquea el resto de la mesa.',
  theseRules: 'Las reglas de esta partida',
  controls: 'Controles',
  controlList: [
    'Toca una ficha, o arrástrala a un extremo iluminado. Toca el pozo para robar.',
    'Arrastra la mesa para moverla. Pellizca o usa la rueda para acercarla.',
    'Con teclado: Tab y las flechas mueven, Intro elige una ficha o un extremo, y Esc devuelve la ficha.',
  ],
};
