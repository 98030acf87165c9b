// Model-translated from en.ts, and not checked by a native speaker.

import type { Text } from './en';

const LEVELS = { Easy: 'Fácil', Medium: 'Medio', Hard: 'Difícil' };

export const es: Text = {
  you: 'Tú',
  round: (round, rounds) => `Ronda ${round} de ${rounds}`,
  levelName: (level) => (typeof level === 'number' ? `Nivel ${level}` : LEVELS[level]),
  menu: 'Partida',
  tracker: 'Fichas',
  settings: 'Ajustes',
  newGame: 'Nueva',
  close: 'Cerrar',

  skipDraws: 'Saltar los robos',
  lacks: (numbers) => `sin ${numbers.join(' ')}`,

  notices: {
    damaged: 'Tu partida guardada está dañada, así que esta es nueva.',
    newer: 'Tu partida guardada es de una versión más reciente, así que esta es nueva.',
    notSaving: 'Este navegador no guarda la partida: se perderá al recargar.',
    computerFailed: 'Un rival no pudo jugar, y el nivel Medio juega en su lugar.',
    noNewTable: 'El servidor no ha podido abrir una mesa. Inténtalo más tarde.',
  },
  isKept: 'La anterior se conserva, en Nueva.',
  downloadIt: 'Descargarla',
  dismiss: 'Descartar',

  unseen: 'Fichas que no has visto',
  unseenWith: (count, number) => `${count} con un ${number}`,
  seatLacks: (name) => `${name} no tiene`,
  nothingKnown: 'no se sabe',
  thisRound: 'Esta ronda',
  more: 'Más',
  less: 'Menos',
  closeTracker: 'Cerrar el recuento',

  pace: 'Ritmo',
  paces: { Slow: 'Lento', Normal: 'Normal', Fast: 'Rápido' },
  language: 'Idioma',
  sound: 'Sonido',
  on: 'Sí',
  off: 'No',

  newGameTitle: 'Nueva partida',
  people: 'Personas en este dispositivo',
  nameOf: (number) => `Nombre de la persona ${number}`,
  removePerson: (number) => `Quitar a la persona ${number}`,
  addPerson: 'Añadir una persona',
  repeatedName: (name) => `Dos personas se llaman ${name}. Pon a cada una un nombre distinto.`,
  computers: 'Rivales automáticos',
  level: 'Nivel',
  skillDial: 'O un nivel de 0 a 100',
  roundCount: (rounds) => `${rounds} rondas`,
  endsGame: (game) =>
    `Repartir termina la partida en curso (${game}). Se conserva aquí, para volver a abrirla.`,
  clearsGame: (game) => `Repartir borra la partida terminada (${game}).`,
  loseGameQuestion: '¿Perder la partida en curso?',
  noRoomFor: (game) => `Este navegador no tiene sitio para conservarla: ${game}.`,
  loseGame: 'Perderla',
  deal: 'Repartir',
  keptAside: 'Partidas conservadas',
  kept: { newer: 'De una versión más reciente', damaged: 'Dañada' },
  open: 'Abrir',
  download: 'Descargar',
  delete: 'Borrar',
  deleteQuestion: '¿Borrar esta partida para siempre?',

  print: 'Imprimir',
  printBlank: 'Hoja en blanco',

  review: 'Repaso',
  reviewOfRound: (round) => `Repaso de la ronda ${round}`,
  reviewOfGame: 'Repaso de la partida',
  roundNumber: (round) => `Ronda ${round}`,
  player: 'Jugador',
  reviewing: 'Repasando las jugadas…',
  reviewFailed: 'No se pudo hacer el repaso.',
  reviewSummary: (choices, mistakes) =>
    `Decisiones: ${choices}. Claramente peores que la mejor: ${mistakes}.`,
  reviewHelp:
    'El coste se mide frente a los demás: es cuánto peor suele quedar tu puntuación comparada con ' +
    'la media de las suyas. Sale de jugar la ronda muchas veces, solo con lo que podías ver. El ± ' +
    'es su margen de error: el coste real está así de cerca 19 de cada 20 veces.',
  move: (action, number) =>
    action.type === 'play'
      ? `${action.tile} en el ${number}`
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
  controls: 'Controles',
  controlList: [
    'Toca una ficha, o arrástrala a un extremo iluminado. Toca el pozo para robar.',
    'Arrastra la mesa para moverla. Pellizca o usa la rueda para acercarla.',
    'Con teclado: Tab y las flechas mueven, Intro elige una ficha o un extremo, y Esc devuelve la ficha.',
  ],

  playOnline: 'En línea',
  onlineTable: 'Mesa en línea',
  noTablesHere: 'Este enlace es de una mesa en línea, y este sitio no ofrece ninguna.',
  notDownloaded: 'La página no se cargó del todo. Revisa tu conexión.',
  tryAgain: 'Reintentar',
  waitingFor: (name) => `Ya tienes asiento. ${name} empezará la partida.`,
  yourTurn: 'Te toca',
  toOwnGame: 'Jugar en este dispositivo',
};
