// Model-translated from en.ts, and not checked by a native speaker.

import type { Text } from './en';

const LEVELS: Record<string, string> = {
  Easy: 'Fácil',
  Medium: 'Medio',
  Hard: 'Difícil',
  Expert: 'Experto',
};
const OTHER_MOVES: Record<string, string> = { draw: 'robar', pass: 'pasar' };

export const es: Text = {
  you: 'Tú',
  roundOf: (round, rounds) => `Ronda ${round} de ${rounds}`,
  levelName: (level) => LEVELS[level] ?? `Nivel ${level}`,
  toHome: 'Inicio',
  menu: 'Menú',
  open: 'Abrir',
  download: 'Descargar',
  delete: 'Borrar',
  dismiss: 'Descartar',
  print: 'Imprimir',
  printBlank: 'Hoja en blanco',
  exportCsv: 'Exportar CSV',

  home: {
    goOn: 'Seguir con tu partida',
    lesson: { label: 'Aprender a jugar', note: 'Una primera partida de dos minutos, explicada' },
    computer: { label: 'Jugar contra la máquina', note: 'De Fácil a Experto' },
    people: { label: 'Pasar el teléfono', note: 'Varias personas se turnan en este' },
    online: { label: 'Jugar en línea', note: 'Envía un enlace, y cada cual juega en su teléfono' },
    scores: { label: 'Llevar los puntos', note: 'Para una partida con fichas de verdad' },
    noTablesHere: 'Este sitio no lo ofrece',
    table: 'Tu mesa en línea',
    tableWaits: 'Te toca en tu mesa en línea',
  },

  notices: {
    damaged: 'Una partida guardada está dañada. Se conserva en Partidas.',
    newer: 'Una partida guardada es de una versión más reciente. Se conserva en Partidas.',
    damagedScores: 'Los puntos guardados no se pueden leer. Puedes recuperarlos en Partidas.',
    newerScores: 'Los puntos guardados son de una versión más reciente. Se conservan en Partidas.',
    notSaving: 'Este navegador no guarda la partida: se perderá al recargar.',
    changedElsewhere: 'Los puntos han cambiado en otra pestaña. Aquí están: inténtalo de nuevo.',
    computerFailed: 'Un rival no pudo jugar, y el nivel Medio juega en su lugar.',
    noTablesHere:
      'Este sitio no tiene mesas en línea. Para tener las tuyas: npx chickenfoot-dominoes.',
    noNewTable: 'No se ha podido abrir una mesa. Revisa tu conexión e inténtalo más tarde.',
    tooManyTables: 'Se han creado demasiadas mesas desde aquí. Usa una de ellas, o prueba mañana.',
    notABackup: 'Ese no es un archivo entero de Exportar todo, así que nada ha cambiado.',
    newerBackup: 'Ese archivo es de una versión más reciente, así que nada ha cambiado.',
    noRoomForBackup: 'Este navegador no tiene sitio para ese archivo, así que nada ha cambiado.',
  },

  lesson: {
    center:
      'Quédate sin fichas. El doble del medio es el centro, y necesita cuatro fichas, sus brazos. Toca una con un 6.',
    double:
      'El centro está completo: cada extremo libre admite una ficha con su número. Tu 4-4 encaja en el 4.',
    foot: 'Un doble abre una pata de gallina. Hasta que tenga tres 4 más, sus dedos, nadie juega en otro sitio.',
    draw: 'Si no te encaja ninguna ficha, robas una del pozo, el montón boca abajo. Tócalo, y juégala si encaja.',
    goOut:
      'La pata tiene sus tres dedos, y toda la mesa vuelve a estar libre. Juega tu última ficha para terminar.',
    scoring:
      'Cada cual suma los puntos que le quedan, y el doble blanco cuesta 50. Gana quien tenga menos.',
    next: 'Seguir',
  },

  settings: 'Ajustes',
  pace: 'Ritmo',
  paces: { Slow: 'Lento', Normal: 'Normal', Fast: 'Rápido' },
  language: 'Idioma',
  sound: 'Sonido',
  on: 'Sí',
  off: 'No',
  howToPlay: 'Cómo se juega',
  howToPlayLines: [
    'Quédate sin fichas. En tu turno, pon una en un extremo libre que muestre uno de sus números. Un doble abre una pata de gallina, que bloquea el resto de la mesa.',
    'Toca una ficha, o arrástrala a un extremo iluminado. Toca el pozo para robar. Arrastra las fichas por tu mano para ordenarlas.',
    'Arrastra la mesa para moverla. Pellizca o usa la rueda para acercarla.',
    'Con teclado: Tab y las flechas mueven, Intro elige una ficha o un extremo, y Esc devuelve la ficha. Mayús y una flecha ordenan.',
  ],

  newGame: 'Nueva partida',
  people: 'Personas en este dispositivo',
  nameOf: (number) => `Nombre de la persona ${number}`,
  removePerson: (number) => `Quitar a la persona ${number}`,
  addPerson: 'Añadir una persona',
  repeatedName: (name) => `Dos personas se llaman ${name}. Añade una inicial.`,
  computers: 'Rivales automáticos',
  level: 'Nivel',
  skillDial: 'O un nivel de 0 a 100',
  contest: 'Sin ayudas: ni pistas, ni deshacer, ni recuento',
  endsGame: (game) =>
    `La partida en curso (${game}) se conserva en Partidas, para volver a abrirla.`,
  loseGameQuestion: '¿Perder la última partida?',
  noRoom: 'Este navegador no tiene sitio para conservarla.',
  loseGame: 'Perderla',
  deal: 'Repartir',

  skipDraws: 'Saltar los robos',
  yourTurn: 'Te toca',
  tracker: 'Recuento',
  unseen: 'Fichas que no has visto, por número',
  unseenWith: (count, number) => `${count} con un ${number}`,
  seatLacks: (name, numbers) => `${name} no tiene ${numbers.join(', ')}`,
  thisRound: 'Esta ronda',

  review: 'Repaso',
  reviewOfRound: (round) => `Repaso de la ronda ${round}`,
  reviewOfGame: 'Repaso de la partida',
  player: 'Jugador',
  reviewing: 'Repasando las jugadas…',
  reviewFailed: 'No se pudo hacer el repaso.',
  reviewSummary: (choices, mistakes) =>
    `Tuviste ${choices} ${choices === 1 ? 'decisión' : 'decisiones'}, y había una jugada claramente mejor en ${mistakes || 'ninguna'}.`,
  reviewHelp:
    'Cada jugada se juzga jugando la ronda muchas veces, solo con lo que podías ver. Los puntos se cuentan frente a la media de los demás.',
  move: (action, number) =>
    action.type === 'play'
      ? `${action.tile}${number === undefined ? '' : ` en el ${number}`}`
      : OTHER_MOVES[action.type]!,
  mistake: (round, played, best, saved) =>
    `En la ronda ${round} elegiste ${played}, y ${best} habría ahorrado ${saved === 1 ? 'un punto' : `unos ${saved} puntos`}`,

  record: {
    title: 'Partidas',
    noGames: 'Aquí estará cada partida que termines o anotes.',
    columns: ['Contra', 'Partidas', 'Ganadas', 'Media'],
    keptAside: 'Partidas por terminar',
    realTables: 'Con fichas de verdad',
    finished: 'Partidas terminadas',
    noDate: 'Sin fecha',
    notFinished: 'Sin terminar',
    faults: { damaged: 'Dañada', newer: 'De una versión más reciente' },
    sheet: 'Hoja de puntos',
    askDelete: '¿Borrar esta partida para siempre?',
    backup: 'Guardar una copia',
    backupHelp: 'El archivo también abre tus asientos en las mesas en línea: no lo compartas.',
    export: 'Exportar todo',
    import: 'Recuperar un archivo',
  },

  keeper: {
    title: 'Llevar los puntos',
    save: 'Guardar',
    names: 'Jugadores, uno por línea o con comas',
    playerCount: (count) => `${count} ${count === 1 ? 'jugador' : 'jugadores'}`,
    lastGameIsKept: 'La partida anterior se conserva en Partidas.',
    start: 'Empezar',

    gameOver: 'Fin de la partida',
    target: (score) => `La partida acaba cuando alguien llega a ${score}. Gana quien tenga menos.`,
    wins: 'gana',
    hasLeft: '(se fue)',
    scoreRound: (center) => `Anotar la ronda del ${center}`,
    tapRound: 'Toca una ronda para corregirla',
    round: (round, center) => `Ronda ${round}: ${center}`,
    afterEnd: '(después del final)',
    tapPlayer: 'Toca a quien se va, vuelve o hay que corregir',
    addPlayer: 'Añadir jugador',
    thisGame: 'Esta partida',
    changeRules: 'Cambiar las reglas',
    skip: (center) => `Saltar el ${center}`,
    askSkip: (center) => `¿Quitar la ronda del ${center} de esta partida? No se puede deshacer.`,
    end: 'Terminar ahora',
    askEnd: '¿Terminar la partida ahora? Gana quien tenga menos puntos. Podrás reabrirla.',
    reopen: 'Reabrir la partida',
    howToPlayOn: 'Para seguir, cambia las reglas: añade rondas o sube el límite de puntos.',

    howToEnter: 'Escribe los puntos de cada uno, o toca Fichas para que se cuenten solos.',
    pointsFor: (name) => `Puntos de ${name}`,
    points: 'Puntos',
    pointCount: (points) => `${points} ${points === 1 ? 'punto' : 'puntos'}`,
    tiles: 'Fichas',
    wentOut: 'Terminó',
    noTiles: 'Sin fichas',
    blocked: 'Nadie terminó: la ronda se cerró',
    onDouble: 'Terminó con un doble',
    notPoints: (name) => `${name}: Usa un número entero, como 17, o toca Fichas.`,
    askDoubt: '¿Es correcto?',
    saveAnyway: 'Guardar de todos modos',
    discard: 'Descartarlo',
    askDiscard: '¿Descartar lo que has anotado en esta ronda?',
    takeBack: 'Anular esta ronda',
    askTakeBack: (round) => `¿Anular la ronda ${round}?`,

    name: 'Nombre',
    startingTotal: 'Puntos de partida',
    totalHelp: {
      join: 'Déjalo vacío para empezar con el total más alto de la mesa.',
      return: 'Escribe uno para que vuelva con él.',
      total: 'Escribe uno solo para corregir el total con el que se sentó.',
    },
    remove: 'Se añadió por error',
    join: 'Entrar',
    leave: 'Deja la partida',
    leaveHelp: 'Sus puntos siguen en la hoja. No puede ganar, a menos que vuelva.',
    lastTwo: 'Tienen que quedar dos jugadores. Añade antes a otro, o termina la partida.',
    returnTotal: 'Total al volver',
    comeBack: 'Vuelve a la partida',
    rulesHelp:
      'Las rondas anotadas con fichas se cuentan de nuevo. Los puntos escritos no cambian.',
  },
};
