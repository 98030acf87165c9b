import type { Deed, Who, Words } from './words.js';

const NUMBERS =
  'blancas unos doses treses cuatros cincos seises sietes ochos nueves dieces onces doces treces ' +
  'catorces quinces dieciséis diecisietes dieciochos';

const plural = (number: number) => NUMBERS.split(' ')[number]!;
const call = (number: number) => `«pata de ${plural(number)}»`;
const half = (number: number) => (number ? `${number}` : 'blanca');
const spoken = ([first, second]: readonly [number, number]) =>
  first === second ? `${half(first)} doble` : `${half(first)} y ${half(second)}`;
const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
const range = (min: number, max: number | null) =>
  max === null ? `de ${min} en adelante` : `de ${min} a ${max}`;

/** "y" becomes "e" before the sound of an i. */
function listed(items: readonly string[]): string {
  const final = items[items.length - 1] ?? '';
  const and = /^\P{L}?h?[ií](?![aeou])/iu.test(final) ? 'e' : 'y';
  return items.length < 2 ? final : `${items.slice(0, -1).join(', ')} ${and} ${final}`;
}

/** A verb in the third person, which takes an s in the second, and what stands after and before it. */
type Clause = readonly [verb: string, after?: string, before?: string];

function sentence({ name, isYou }: Who, ...clauses: Clause[]): string {
  const said = clauses.map(([verb, after, before]) =>
    [before, isYou ? `${verb}s` : verb, after].filter(Boolean).join(' '),
  );
  const text = listed(said);
  return isYou ? `${text.charAt(0).toUpperCase()}${text.slice(1)}.` : `${name} ${text}.`;
}

function clauseOf(deed: Deed): Clause {
  switch (deed.type) {
    case 'draw':
      return ['roba', deed.count > 1 ? `${deed.count} fichas` : (deed.tile ?? 'una ficha')];
    case 'play':
      return deed.wasJustNamed ? ['juega', '', 'la'] : ['juega', deed.tile];
    case 'call':
      return ['canta', call(deed.number)];
    case 'finish':
      return ['completa', deed.isCenter ? 'el centro' : 'la pata'];
    case 'pass':
      return ['pasa'];
    case 'go-out':
      return ['termina', 'sus fichas'];
  }
}

function turn(who: Who, deeds: readonly Deed[]): string {
  const own = (deed: Deed): Clause =>
    deed.type === 'go-out' && who.isYou ? ['termina', 'tus fichas'] : clauseOf(deed);
  return sentence(who, ...deeds.map(own));
}

function won(winners: readonly Who[], what: string): string {
  if (winners.length === 1) return sentence(winners[0]!, ['gana', what]);
  const others = winners.filter(({ isYou }) => !isYou).map(({ name }) => name);
  return `${listed(others.length < winners.length ? ['Tú', ...others] : others)} ganan ${what}.`;
}

function missedCall(who: Who, count: number): string {
  const penalty: Clause = count
    ? ['roba', counted(count, 'ficha')]
    : ['roba', 'nada, porque no quedan fichas', 'no'];
  return sentence(who, ['avisa', 'de la última ficha', 'no'], penalty);
}

const because = (reasons: readonly string[]) => (reasons.length ? ` (${reasons.join('; ')})` : '');

const THEN = { draw: 'Roba una ficha.', pass: 'Pasa.' };
const MOST_MATCHING = 'quien tenga más fichas con el número del centro';

/** Spanish. It is model-translated, and no native speaker has checked it. */
export const spanish: Words = /* @__PURE__ */ Object.freeze({
  language: () => 'es',
  'seat.unnamed': ({ number }) => `Jugador ${number}`,

  'event.dealt': ({ round, center, laidBy, first }) =>
    `Ronda ${round}: ${laidBy === null ? `${center} es el` : `${laidBy} pone ${center} como`} ` +
    `centro. Empieza ${first}.`,
  'event.played': ({ name, tile }) => `${name} juega ${tile}.`,
  'event.footOpened': ({ name, tile, number, toes }) =>
    `${name} canta ${call(number)}: ${tile} necesita ${counted(toes, 'dedo')}.`,
  'event.centerClosed': ({ name }) => `${name} completa el centro.`,
  'event.footClosed': ({ name, tile }) => `${name} completa la pata de ${tile}.`,
  'event.footReleased': ({ tile }) =>
    `No quedan fichas para ${tile}, así que la mesa vuelve a abrirse.`,
  'event.drew': ({ name, tile }) => `${name} roba ${tile ?? 'una ficha'}.`,
  'event.passed': ({ name }) => `${name} pasa.`,
  'event.missedCall': ({ name, count }) => missedCall({ name, isYou: false }, count),
  'event.wentOut': ({ name }) => `${name} termina sus fichas.`,
  'event.blocked': ({ byOneSeat }) =>
    `${byOneSeat ? 'Un jugador no puede jugar ni robar' : 'Nadie puede jugar'}: la ronda queda cerrada.`,
  'event.scored': ({ round, scores }) =>
    `Puntos de la ronda ${round}: ${listed(scores.map(({ name, points }) => `${name} ${points}`))}.`,
  'event.gameEnded': () => 'La partida se termina antes de tiempo.',

  'turn.center': ({ center, laidBy }) =>
    laidBy ? sentence(laidBy, ['pone', `${center} como centro`]) : `${center} es el centro.`,
  'turn.first': ({ who }) => (who.isYou ? 'Empiezas tú.' : `Empieza ${who.name}.`),
  'turn.deeds': ({ who, deeds }) => turn(who, deeds),
  'turn.missedCall': ({ who, count }) => missedCall(who, count),

  'status.play': () => 'Te toca. Juega una ficha.',
  'status.playAgain': () => 'Sigues tú. Juega otra ficha.',
  'status.playOrDraw': () => 'Te toca. Juega una ficha o roba una.',
  'status.playOrKeep': () => 'Juega una ficha, o pasa y quédatela.',
  'status.nothingFits': ({ then }) => `No encaja ninguna. ${THEN[then]}`,
  'status.lastDouble': ({ then }) => `No puedes terminar con un doble. ${THEN[then]}`,
  'status.notAllowed': ({ then }) =>
    `Una regla de la casa prohíbe las fichas que encajan. ${THEN[then]}`,
  'status.drawnTileWaits': ({ then }) =>
    `Después de robar, esperas un turno para jugar. ${THEN[then]}`,
  'status.waiting': ({ name }) => `Le toca a ${name}.`,
  'status.showHands': () => 'La ronda ha terminado. Muestren sus fichas.',
  'status.blocked': () => 'Ronda cerrada.',
  'status.roundWon': ({ winners }) => won(winners, 'la ronda'),
  'status.gameWon': ({ winners }) => won(winners, 'la partida'),
  'status.foot': ({ tile, isCenter, missing, unplayed, canFinish }) => {
    const needs = `${tile} necesita ${counted(missing, isCenter ? 'brazo' : 'dedo')} más`;
    const left =
      ['no queda ninguna ficha', 'solo queda 1 ficha'][unplayed] ??
      `solo quedan ${unplayed} fichas`;
    return canFinish ? `${needs}.` : `${needs}, pero ${left}: no se puede completar.`;
  },

  'rules.set': ({ set, tiles }) => `Se juega con un doble ${set}: ${tiles} fichas.`,
  'rules.handSize': ({ handSize }) => `Cada jugador recibe ${counted(handSize, 'ficha')}.`,
  'rules.handSizes': ({ sizes }) =>
    `Cada jugador recibe ${listed(sizes.map((one) => `${one.handSize} con ${one.players} jugadores`))}.`,
  'rules.rounds': ({ centers, descend }) => {
    if (centers.length === 1) return `Hay 1 ronda, con ${centers[0]} como centro.`;
    const which = descend ? `de ${centers[0]} a ${centers[centers.length - 1]}` : listed(centers);
    return `Hay ${centers.length} rondas, con los centros ${which}.`;
  },
  'rules.center': ({ center, holderPlays }) => {
    const laid = `Quien lo tiene lo pone, y ${holderPlays ? 'juega primero' : 'empieza el siguiente'}.`;
    const search = 'se roba por turnos, desde quien sale, hasta que aparezca';
    return {
      'set-aside': 'El centro se aparta antes de repartir, y empieza quien sale.',
      dealt: `El centro se reparte con las demás fichas. ${laid} Si nadie lo tiene, ${search}.`,
      'highest-held':
        `El centro es el más alto de los que quedan que alguien tenga. ${laid} ` +
        `Si nadie tiene ninguno, ${search} uno.`,
    }[center];
  },
  'rules.searchTogether': () =>
    'Esa vuelta de robos se completa, para que todos tengan las mismas fichas.',
  'rules.firstLead': ({ lead }) =>
    ({
      'first-seat': 'En la primera ronda sale el primer jugador.',
      'highest-draw': 'En la primera ronda sale quien saque la ficha más alta.',
      'most-matching': `En la primera ronda sale ${MOST_MATCHING}.`,
    })[lead],
  'rules.nextLead': ({ lead }) =>
    ({
      rotate: 'Después sale el jugador siguiente al que salió.',
      'most-matching': `Después sale ${MOST_MATCHING}.`,
      'last-winner': 'Después sale quien ganó la ronda anterior.',
      'highest-draw': 'Después sale quien saque la ficha más alta en un nuevo sorteo.',
    })[lead],
  'rules.feet': ({ spokes, toes }) =>
    `El centro necesita ${counted(spokes, 'brazo')} y cualquier otro doble necesita ` +
    `${counted(toes, 'dedo')} antes de que se pueda jugar en otro sitio.`,
  'rules.footReleases': () =>
    'Una pata deja de detener el juego cuando ya no queda ninguna ficha para ella.',
  'rules.drawing': ({ draw, drawnTile }) => {
    const duty =
      draw === 'by-choice'
        ? 'Quien puede jugar debe hacerlo, pero antes puede robar una ficha.'
        : 'Quien puede jugar debe hacerlo.';
    const one = {
      'must-play': 'roba una ficha, juega si entonces encaja alguna y, si no, pasa.',
      'may-keep': 'roba una ficha. Después de robar se puede pasar aunque encaje alguna.',
      waits: 'roba una ficha. Después de robar no se juega hasta el turno siguiente.',
    };
    const untilOneFits = {
      'must-play': 'roba hasta que encaje una ficha, y pasa si se acaba el pozo.',
      'may-keep': 'roba hasta que encaje una ficha o se acabe el pozo, y puede quedársela.',
      waits: 'roba hasta que encaje una ficha o se acabe el pozo, y no juega en ese turno.',
    };
    return `${duty} Quien no puede ${(draw === 'until-playable' ? untilOneFits : one)[drawnTile]}`;
  },
  'rules.reserve': ({ tiles }) =>
    tiles === 1
      ? 'La última ficha del pozo nunca se roba.'
      : `Las últimas ${tiles} fichas del pozo nunca se roban.`,
  'rules.againAfterDouble': () => 'Quien pone un doble tiene otro turno.',
  'rules.againAlways': () => 'Quien pone una ficha sigue mientras le encaje alguna, y luego pasa.',
  'rules.missedCall': ({ tiles }) =>
    `Quien se queda con una sola ficha debe avisar, o roba ${counted(tiles, 'ficha')}.`,
  'rules.goOutOnDouble': ({ rule, penalty }) =>
    ({
      allowed: 'Se puede terminar con un doble.',
      forbidden: 'No se puede terminar con un doble.',
      penalty: `Terminar con un doble cuesta ${counted(penalty, 'punto')}.`,
    })[rule],
  'rules.oneStuck': () =>
    'La ronda se cierra en cuanto un turno empieza sin nada que jugar ni que robar.',
  'rules.scoring': ({ doubleBlank, blankHalf }) =>
    'Una ronda acaba cuando alguien termina sus fichas o nadie puede jugar. Cada jugador anota ' +
    `los puntos que le quedan en la mano; 0-0 cuenta ${doubleBlank}` +
    (blankHalf ? ` y cualquier otra mitad blanca cuenta ${blankHalf}.` : '.'),
  'rules.ending': ({ targetScore }) =>
    targetScore === null
      ? 'Gana el total más bajo tras la última ronda.'
      : `La partida acaba tras la ronda en que alguien llegue a ${targetScore}. Gana el total más bajo.`,
  'rules.unlistedVariant': ({ name }) =>
    `También rigen las reglas de la casa de «${name}», que no figuran aquí.`,

  'option.set': () => 'Juego de fichas',
  'help.set': () => 'El doble más alto. Se venden juegos de doble 6, 9, 12, 15 y 18.',
  'option.handSize': () => 'Fichas por jugador',
  'help.handSize': () => 'Las fichas que se reparten a cada jugador.',
  'option.spokes': () => 'Brazos',
  'help.spokes': () => 'Las fichas que necesita el centro antes de que se abra el juego.',
  'option.toes': () => 'Dedos',
  'help.toes': () => 'Las fichas que necesita cualquier otro doble antes de seguir.',
  'option.draw': () => 'Robar',
  'help.draw': () => 'Lo que hace quien no puede jugar.',
  'choice.draw.one': () => 'Roba una ficha',
  'choice.draw.until-playable': () => 'Roba hasta que encaje una',
  'choice.draw.by-choice': () => 'Roba una, también si quiere',
  'option.drawnTile': () => 'Después de robar',
  'help.drawnTile': () => 'Lo que hace quien ha robado cuando le encaja una ficha.',
  'choice.drawnTile.must-play': () => 'Debe jugar',
  'choice.drawnTile.may-keep': () => 'Puede quedársela',
  'choice.drawnTile.waits': () => 'Espera un turno',
  'option.reserve': () => 'Reserva',
  'help.reserve': () => 'Las fichas del fondo del pozo que nunca se roban.',
  'option.playAgain': () => 'Repetir turno',
  'help.playAgain': () => 'Cuándo vuelve a jugar quien ha puesto una ficha.',
  'choice.playAgain.never': () => 'Nunca',
  'choice.playAgain.after-center': () => 'Tras poner un centro repartido',
  'choice.playAgain.after-double': () => 'Tras cualquier doble',
  'choice.playAgain.always': () => 'Mientras encaje una ficha',
  'option.missedCall': () => 'No avisar',
  'help.missedCall': () => 'Las fichas que roba quien no avisa de su última ficha.',
  'option.deadFoot': () => 'Pata muerta',
  'help.deadFoot': () => 'Lo que hace una pata cuando ya no queda ninguna ficha para ella.',
  'choice.deadFoot.blocks': () => 'Cierra la ronda',
  'choice.deadFoot.releases': () => 'Deja seguir el juego',
  'option.block': () => 'Ronda cerrada',
  'help.block': () => 'Quién tiene que quedarse sin jugar ni robar para que acabe la ronda.',
  'choice.block.all-stuck': () => 'Todos los jugadores',
  'choice.block.one-stuck': () => 'Un jugador cualquiera',
  'option.doubleBlank': () => 'Blanca doble',
  'help.doubleBlank': () => 'Los puntos por quedarse con 0-0.',
  'option.blankHalf': () => 'Mitad blanca',
  'help.blankHalf': () => 'Los puntos por la mitad blanca de cualquier otra ficha.',
  'option.goOutOnDouble': () => 'Terminar con un doble',
  'help.goOutOnDouble': () => 'Si un doble puede ser la última ficha.',
  'choice.goOutOnDouble.allowed': () => 'Se permite',
  'choice.goOutOnDouble.forbidden': () => 'Se prohíbe',
  'choice.goOutOnDouble.penalty': () => 'Tiene castigo',
  'option.goOutPenalty': () => 'Castigo',
  'help.goOutPenalty': () => 'Los puntos por terminar con un doble.',
  'option.rounds': () => 'Rondas',
  'help.rounds': () => 'Cuántos dobles, del más alto hacia abajo, hacen de centro.',
  'choice.rounds.special': () => 'Todos los dobles',
  'option.targetScore': () => 'Límite de puntos',
  'help.targetScore': () => 'Un total que acaba la partida cuando alguien lo alcanza.',
  'choice.targetScore.special': () => 'Sin límite',
  'option.center': () => 'Centro',
  'help.center': () => 'Cómo llega el centro a la mesa.',
  'choice.center.set-aside': () => 'Se aparta antes de repartir',
  'choice.center.dealt': () => 'Se reparte, y lo pone quien lo tiene',
  'choice.center.highest-held': () => 'El doble más alto que alguien tenga',
  'option.centerSearch': () => 'Buscar el centro',
  'help.centerSearch': () => 'Cuándo se deja de robar, si el centro se reparte y nadie lo tiene.',
  'choice.centerSearch.in-turn': () => 'En cuanto aparece',
  'choice.centerSearch.together': () => 'Cuando todos han robado lo mismo',
  'option.firstLead': () => 'Primera salida',
  'help.firstLead': () => 'Quién sale en la primera ronda.',
  'choice.firstLead.first-seat': () => 'El primer jugador',
  'choice.firstLead.highest-draw': () => 'Quien saque la ficha más alta',
  'choice.firstLead.most-matching': () => 'Quien tenga más fichas del centro',
  'option.nextLead': () => 'Salidas siguientes',
  'help.nextLead': () => 'Quién sale en cada ronda posterior.',
  'choice.nextLead.rotate': () => 'El jugador siguiente',
  'choice.nextLead.most-matching': () => 'Quien tenga más fichas del centro',
  'choice.nextLead.last-winner': () => 'Quien ganó la ronda anterior',
  'choice.nextLead.highest-draw': () => 'Quien saque la ficha más alta',

  'hint.cannot-play': () => 'no se puede jugar ninguna ficha',
  'hint.goes-out': () => 'termina tus fichas',
  'hint.sheds-points': ({ points }) => `te quita ${counted(points, 'punto')}`,
  'hint.sheds-pips': ({ pips }) => `te quita una ficha de ${counted(pips, 'punto')}`,
  'hint.lays-double': () => 'coloca un doble',
  'hint.dead-foot': () => 'abre una pata que no se puede completar',
  'hint.all-lack': ({ number }) => `nadie más tiene ${plural(number)}`,
  'hint.next-lacks': ({ number }) => `el siguiente jugador no tiene ${plural(number)}`,
  'hint.opens-own-double': ({ tile }) => `deja un extremo para tu ${tile}`,
  'hint.follow-ups': ({ count, number }) => `te deja ${count} más con ${plural(number)}`,
  'hint.draws-by-choice': () => 'roba aunque encaja una ficha',
  'hint.keeps-tile': () => 'guarda una ficha que encaja',
  'hint.must-wait': () => 'la ficha robada tiene que esperar un turno',
  'hint.avoids-penalty': ({ points }) =>
    `evita ${counted(points, 'punto')} por terminar con un doble`,
  'hint.pays-penalty': ({ points }) =>
    `cuesta ${counted(points, 'punto')} por terminar con un doble`,
  'hint.plays-again': () => 'vuelves a jugar',

  'sheet.title': () => 'Hoja de puntos de Pata de Gallina',
  'sheet.round': () => 'Ronda',
  'sheet.center': () => 'Centro',
  'sheet.start': () => 'Inicio',
  'sheet.total': () => 'Suma',
  'sheet.uncounted': () =>
    'Los puntos entre paréntesis son posteriores al final de la partida y no cuentan.',
  'sheet.joins': () => 'Entra',
  'sheet.returns': () => 'Vuelve',
  'sheet.returned': ({ names }) =>
    `${names.length > 1 ? 'Volvieron' : 'Volvió'} a la partida: ${listed(names)}`,
  'sheet.left': ({ names }) =>
    `${names.length > 1 ? 'Dejaron' : 'Dejó'} la partida: ${listed(names)}`,
  'doubt.points': ({ name, points, most }) =>
    `${name} tiene ${points} puntos, pero todas las fichas que quedan suman ${most}.`,
  'doubt.total': ({ points, most }) =>
    `Los puntos suman ${points}, pero todas las fichas que quedan suman ${most}.`,
  'doubt.zeros': ({ names }) =>
    names.length > 1
      ? `${listed(names)} tienen 0 puntos, pero solo uno puede quedarse sin fichas, y no hay bastantes que valgan 0.`
      : `${listed(names)} tiene 0 puntos en una ronda cerrada, pero no queda ninguna ficha que valga 0.`,
  'doubt.arrival': ({ name, total, min, max }) =>
    `${name} empezaría con ${counted(total, 'punto')}, y lo normal sería un total ${range(min, max)}.`,
  'doubt.roundMissing': ({ round }) =>
    `La ronda ${round} no tiene puntos, así que podría ganar quien no debe.`,
  'doubt.pointsStay': ({ rounds }) =>
    `En ${rounds.length > 1 ? 'las rondas' : 'la ronda'} ${listed(rounds.map(String))} se anotaron ` +
    'puntos. Esos se quedan como están, y solo se vuelven a contar las fichas.',
  'doubt.hasPlayed': ({ name, played }) =>
    `${name} ha jugado ${counted(played, 'ronda')}, y esos puntos se perderían.`,
  'sheet.winners': ({ names }) => `${names.length > 1 ? 'Ganan' : 'Gana'}: ${listed(names)}`,

  'picture.tile': ({ halves }) => spoken(halves),
  'picture.faceDown': () => 'una ficha boca abajo',
  'picture.laidTile': ({ halves, on }) =>
    `${spoken(halves)}, ${on ? `junto a ${spoken(on)}` : 'el centro'}`,
  'picture.end': ({ number, on, side, playable }) =>
    `Extremo ${number} de ${spoken(on)}${side ? `, lado ${side}` : ''}${playable ? '' : ', no disponible'}`,
  'picture.table': ({ tiles, ends }) =>
    `La mesa: ${counted(tiles, 'ficha')}, ${ends === 1 ? '1 extremo libre' : `${ends} extremos libres`}.`,

  'table.seats': () => 'Jugadores',
  'table.points': ({ points, gained }) =>
    counted(points, 'pto') + (gained ? ` (${gained > 0 ? '+' : ''}${gained})` : ''),
  'table.handSize': ({ tiles }) => `${counted(tiles, 'ficha')} en la mano`,
  'table.keys': () => 'Las flechas desplazan, más y menos acercan y alejan, y 0 ajusta.',
  'table.zoomIn': () => 'Acercar',
  'table.zoomOut': () => 'Alejar',
  'table.fit': () => 'Ver toda la mesa',
  'table.numerals': () => 'Números en vez de puntos',
  'table.hand': () => 'Tu mano',
  'table.moreTiles': ({ tiles, fitting }) =>
    `${counted(tiles, 'ficha')} más${fitting ? `, ${counted(fitting, 'jugable')}` : ''}`,
  'table.boneyard': () => 'Pozo',
  'table.draw': () => 'Robar',
  'table.tilesLeft': ({ tiles }) => `${tiles === 1 ? 'queda' : 'quedan'} ${tiles}`,
  'table.pass': ({ keeps }) => (keeps ? 'Guardar y pasar' : 'Pasar'),
  'table.nextRound': () => 'Siguiente ronda',
  'table.pickEnd': ({ tile }) => `Elige un extremo iluminado para ${tile}.`,
  'table.pickTile': () => 'Elige antes una ficha.',
  'table.noMatch': ({ tile }) => `${tile} no encaja en ningún extremo libre.`,
  'table.hintPlay': ({ tile, number, on, reasons }) =>
    `Pista: juega ${tile} en ${number ? 'el' : 'la'} ${half(number)} de ${on}${because(reasons)}.`,
  'table.hintOther': ({ move, reasons }) =>
    `Pista: ${move === 'draw' ? 'roba' : 'pasa'}${because(reasons)}.`,
  'table.missedDrop': ({ tile }) =>
    `${tile} ha vuelto a tu mano. Suéltala en un extremo iluminado, o tócala.`,

  'table.round': ({ round, rounds, center }) => `Ronda ${round} de ${rounds} · centro ${center}`,
  'table.yourSeat': () => 'Tu asiento',
  'table.scores': () => 'Puntos',
  'table.rules': () => 'Reglas',
  'table.close': () => 'Cerrar',
  'table.hint': () => 'Pista',
  'table.thinking': () => 'Pensando…',
  'table.undo': () => 'Deshacer',
  'table.undone': ({ revealsTiles }) =>
    `Jugada deshecha.${revealsTiles ? ' Las fichas ocultas no se han barajado.' : ''}`,
  'table.undoQuestion': () => '¿Volver a una ronda que ya terminó?',
  'table.undoWarning': () =>
    'Todos han visto todas las manos de esa ronda, y no se volverán a repartir.',
  'table.undoAnyway': () => 'Deshacer igualmente',
  'table.cancel': () => 'Cancelar',
  'table.call': () => '¡Última ficha!',
  'table.callNow': () => 'Queda una ficha. ¡Avisa!',
  'table.called': () => 'Última ficha avisada.',
  'table.penaltyPaid': ({ tiles }) =>
    `No avisaste de tu última ficha, así que robaste ${counted(tiles, 'ficha')}.`,
  'table.secondsLeft': ({ seconds }) =>
    `${seconds === 1 ? 'queda' : 'quedan'} ${counted(seconds, 'segundo')}`,
  'table.handOver': ({ name }) => `Pasa el dispositivo a ${name}.`,
  'table.reveal': ({ name }) => `Soy ${name}: ver mis fichas`,
  'table.conceal': () => 'Ocultar',
  'table.concealed': () => 'No hay ninguna mano a la vista.',
  'table.retry': () => 'Reintentar',
  'table.summary': () => 'Resumen',
  'table.leftInHand': () => 'En la mano',
  'table.winner': () => 'Gana',
  'table.wentOut': () => 'Terminó',
  'table.pips': ({ pips }) => `${pips} en puntos`,
  'table.penalty': ({ kind, tile, points }) =>
    `${points < 0 ? '−' : '+'} ${Math.abs(points)} ` +
    {
      'double-blank': `por ${tile}`,
      'blank-half': `por la blanca de ${tile}`,
      'go-out-on-double': 'por terminar con un doble',
      variant: 'por una regla de la casa',
    }[kind],
  'table.standings': () => 'Clasificación',
  'table.playAgain': () => 'Otra partida',

  'table.notStarted': () => 'La partida aún no ha empezado.',
  'table.connection': ({ state }) =>
    ({
      connecting: 'Conectando…',
      lost: 'Se ha perdido la conexión. Reintentando…',
      closed: 'Ya no tienes conexión con esta mesa.',
    })[state],
  'table.presence': ({ presence }) =>
    ({ away: 'Ausente', 'stand-in': 'Suplente', free: 'Libre', ready: 'A punto' })[presence],
  'table.watching': () => 'Estás mirando.',
  'table.ready': () => 'Estoy a punto',
  'table.notReady': ({ names }) => `Esperando a ${listed(names)}.`,
  'table.handKeys': () => 'Mayús y una flecha mueven una ficha.',
  'table.moved': ({ tile, place, tiles }) => `${tile} es ahora la ${place} de ${tiles}.`,
  'table.sort': () => 'Ordenar',
  'table.drawn': () => 'Recién robada',
  'table.undoMove': ({ name, move, tile }) =>
    `¿Deshacer ${{ played: `la jugada ${tile}`, drew: 'el robo', passed: 'el pase' }[move]} de ${name}?`,
  'table.undoSeen': () => 'Desde entonces se han visto fichas, y no se volverán a barajar.',
  'table.notLoaded': () => 'La página no se ha cargado entera. Comprueba la conexión.',

  'room.title': () => 'Sala de espera',
  'room.room': () => 'Mesa',
  'room.yourName': () => 'Tu nombre',
  'room.sit': ({ hasSeatNow }) => (hasSeatNow ? 'Sentarme' : 'Jugar la próxima'),
  'room.join': () => 'Tomar asiento',
  'room.watching': ({ reason }) =>
    ({
      'under-way': 'Estás mirando, porque hay una partida en curso.',
      'next-game': 'Estás mirando, y tienes asiento en la próxima partida.',
      'next-deal': 'El ordenador termina esta ronda. Tendrás fichas en el próximo reparto.',
    })[reason],
  'room.nextPlayers': ({ names }) => `Para la próxima partida: ${listed(names)}.`,
  'room.invitation': () => 'Envía este enlace a los demás',
  'room.onlyThisDevice': () =>
    'Este enlace solo funciona en este dispositivo. Para los demás, abre la página con la dirección del servidor en la red.',
  'room.qrCode': () => 'Código QR del enlace',
  'room.copy': () => 'Copiar enlace',
  'room.copied': ({ isCopied }) =>
    isCopied ? 'Copiado.' : 'El enlace está seleccionado. Cópialo desde ahí.',
  'room.share': () => 'Compartir',
  'room.ownLink': () => 'Mi enlace privado',
  'room.ownLinkHelp': () =>
    'Abre tu asiento, con tus fichas, en cualquier dispositivo. Guárdalo y no se lo enseñes a nadie.',
  'room.notKept': () => 'Este navegador olvidará tu asiento. Guarda tu enlace privado.',
  'room.inCharge': () => 'Al mando',
  'room.computer': () => 'Ordenador',
  'room.wins': ({ wins }) => counted(wins, 'victoria'),
  'room.level': ({ level, skill }) =>
    level ? { easy: 'Fácil', medium: 'Medio', hard: 'Difícil' }[level] : `Nivel ${skill}`,
  'room.levelOf': ({ name }) => `Nivel de ${name}`,
  'room.addComputer': () => 'Añadir un ordenador',
  'room.remove': ({ name }) => `Quitar a ${name}`,
  'room.moveUp': ({ name }) => `Adelantar a ${name}`,
  'room.turnClock': () => 'Tiempo por turno',
  'room.turnTime': ({ seconds }) =>
    seconds === null
      ? 'Sin límite'
      : seconds % 60
        ? counted(seconds, 'segundo')
        : counted(seconds / 60, 'minuto'),
  'room.needsTwo': () => 'Espera a que llegue alguien, o añade un ordenador.',
  'room.ownerStarts': ({ name }) => `Ya tienes asiento. ${name} empezará la partida.`,
  'room.start': () => 'Empezar',
  'room.playAgain': () => 'Otra: me apunto',
  'room.results': () => 'Partidas jugadas',
  'room.result': ({ winners, scores }) =>
    `${winners.length > 1 ? 'Ganaron' : 'Ganó'} ${listed(winners)}: ${scores.map(({ name, total }) => `${name} ${total}`).join(', ')}.`,
  'room.goOnWithout': ({ name }) => `Seguir sin ${name}`,
  'room.standIn': ({ by }) => `${by} pidió seguir sin ti, así que el ordenador juega por ti.`,
  'room.comeBack': () => 'He vuelto',
  'room.yourStandIn': () => 'Tu suplente',
  'room.playedFor': ({ tiles, draws }) =>
    `Por ti, el ordenador ${listed([...(draws ? [`robó ${counted(draws, 'ficha')}`] : []), tiles.length ? `jugó ${listed(tiles)}` : 'pasó'])}.`,
  'room.askFor': () => 'Soy yo',
  'room.asking': ({ name }) => `Esperando a que alguien de la mesa te deje entrar como ${name}.`,
  'room.askedFor': ({ name, isYours }) =>
    isYours
      ? 'Otro dispositivo pide tu asiento. Si es tuyo, abre allí tu enlace privado.'
      : `Alguien en otro dispositivo dice que es ${name}.`,
  'room.letIn': ({ name }) => `Dejar entrar a ${name}`,
  'room.turnAway': () => 'Rechazar',
  'room.notice': ({ type, name, by }) =>
    ({
      'went-on-without': `${by} pidió seguir sin ${name}.`,
      'let-in': by
        ? `${by} dejó entrar a ${name} desde otro dispositivo.`
        : `${name} ha vuelto desde otro dispositivo.`,
      'seat-freed': `${by} liberó el asiento de ${name}.`,
    })[type],
  'room.ok': () => 'Vale',
  'room.freeSeat': () => 'Liberar el asiento',
  'room.freeSeatWarning': ({ name }) =>
    `${name} pierde el asiento, y podrá sentarse cualquiera que tenga el enlace.`,
  'room.leave': ({ isSeated }) => (isSeated ? 'Dejar mi asiento' : 'Dejar de esperar'),
  'room.leaveWarning': ({ isSeated }) =>
    isSeated
      ? 'Podrá ocuparlo cualquiera que tenga el enlace. Para conservarlo, basta con cerrar la página.'
      : 'Solo podrás mirar.',
  'room.chat': () => 'Chat',
  'room.message': () => 'Mensaje',
  'room.send': () => 'Enviar',
  'room.phrase': ({ phrase }) =>
    ({
      'chicken-foot': '¡Pata de gallina!',
      'well-played': '¡Bien jugado!',
      'one-moment': 'Un momento',
      'good-game': '¡Buena partida!',
    })[phrase],
  'room.notify': () => 'Avisarme cuando me toque',
  'room.notifyRefused': () => 'Este navegador no permite avisos aquí. Mira los ajustes del sitio.',
  'room.yourTurn': () => 'Chicken Foot: te toca',

  'form.players': () => 'Número de jugadores',
  'form.preset': ({ preset }) =>
    ({ standard: 'Estándar', threeSpoke: '3 brazos', sixSpoke: '6 brazos' })[preset],
  'form.centers': () => 'O escribe los centros: 9, 8, 7.',
  'form.more': () => 'Más reglas de la casa',
  'form.useSet': ({ set }) => `Usar un juego de doble ${set}`,
  'form.dealEach': ({ handSize }) => `Repartir ${handSize} a cada uno`,

  'error.stale-action': () => 'La partida ya ha avanzado. Elige de nuevo.',
  'error.wrong-phase': ({ phase }) =>
    ({
      playing: 'La ronda aún no ha terminado.',
      'round-over': 'La ronda ha terminado.',
      'game-over': 'La partida ha terminado.',
    })[phase],
  'error.out-of-turn': ({ name }) => `Le toca a ${name}.`,
  'error.tile-not-held': ({ tile }) => `No tienes ${tile} en la mano.`,
  'error.end-not-open': () => 'Ahí no se puede poner una ficha. Elige un extremo libre.',
  'error.frozen-end': ({ foot, missing }) =>
    `Antes, ${foot} necesita ${counted(missing, 'ficha')} más.`,
  'error.tile-does-not-match': ({ tile, number }) =>
    `${tile} no encaja: ese extremo pide ${half(number)}.`,
  'error.last-double': () => 'No puedes terminar con un doble.',
  'error.not-allowed': ({ tile }) => `Una regla de la casa prohíbe jugar ${tile} ahí.`,
  'error.drawn-tile-waits': () => 'Después de robar, esperas un turno para jugar.',
  'error.must-play': ({ tile }) => `${tile} encaja, así que tienes que jugar.`,
  'error.must-draw': () => 'Antes tienes que robar.',
  'error.must-pass': () => 'Ahora no puedes robar. Pasa.',
  'error.no-missed-call': () => 'Ahora nadie tiene que avisar de su última ficha.',
  'error.call-pending': ({ name }) => `Espera un momento: a ${name} le queda una ficha.`,
  'error.out-of-range': ({ min, max }) => `Usa un número entero, ${range(min, max)}.`,
  'error.list-length': ({ min, max, found }) =>
    `Debe haber ${min === max ? min : `de ${min} a ${max}`}, y hay ${found}.`,
  'error.too-long': ({ max }) => `Es demasiado largo. El máximo es ${max}.`,
  'error.no-name': () => 'Escribe un nombre que se pueda ver.',
  'error.no-hand-size': ({ players }) =>
    `Estas reglas no dicen cuántas fichas repartir a ${players} jugadores.`,
  'error.hand-too-small': () => 'Si el centro se reparte, cada jugador necesita al menos 2 fichas.',
  'error.lead-needs-center': () =>
    'La salida no puede depender del centro si el centro es el doble más alto en mano. Cambia una de las dos cosas.',
  'error.deal-too-large': ({ players, handSize, set, fittingSet, fittingHandSize }) =>
    `Un doble ${set} no alcanza para ${players} jugadores con ${counted(handSize, 'ficha')} cada ` +
    `uno. Reparte ${fittingHandSize}${fittingSet ? `, o usa al menos un doble ${fittingSet}` : ''}.`,
  'error.not-a-tile': ({ text }) =>
    `«${text}» no es una ficha. Escribe las dos mitades, como en 9-4.`,
  'error.tile-not-in-set': ({ tile, set }) => `En un doble ${set} no existe ${tile}.`,
  'error.tile-twice': ({ tile }) => `${tile} aparece dos veces, y solo hay una.`,
  'error.points-or-tile': ({ points, tile }) =>
    `Eso puede ser ${counted(points, 'punto')} o ${tile ? `la ficha ${tile}` : 'una ficha'}. Di cuál.`,
  'error.no-entry': () => 'Anota las fichas que quedan, o sus puntos.',
  'error.center-in-hand': ({ tile }) => `${tile} es el centro, así que no puede estar en una mano.`,
  'error.wrong-center': ({ centers }) =>
    `El centro tiene que ser ${centers.map((number) => `${number}-${number}`).join(' o ')}.`,
  'error.out-with-tiles': () => 'A quien termina no le quedan fichas.',
  'error.not-out': () => 'Solo quien ha terminado se queda sin fichas.',
  'error.not-out-on-double': ({ isForbidden }) =>
    isForbidden
      ? 'Nadie puede terminar con un doble.'
      : 'Nadie ha terminado, ni con un doble ni sin él.',
  'error.not-at-table': () => 'Esta persona no está en la mesa.',
  'error.round-contradicts': ({ round }) =>
    `La ronda ${round + 1} no se pudo jugar con esas reglas. Corrígela o anúlala antes.`,
  'error.over-by-rules': () =>
    'La partida ha terminado según sus reglas. Para seguir, añade rondas o sube el límite de puntos.',
  'error.tile-is-down': ({ tile }) => `${tile} ya está en la mesa.`,
  'error.tile-is-yours': ({ tile }) => `${tile} está en tu mano.`,
  'error.which-end': ({ tile, numbers: [high, low] }) =>
    `${tile} encaja en dos extremos. ¿En cuál se puso: ${half(high)} o ${half(low)}?`,
  'error.tile-count': ({ expected, found }) =>
    `Ahí hay ${counted(found, 'ficha')}, y tendría que haber ${expected}.`,
  'error.impossible-points': ({ min, max }) =>
    `Esas fichas suman ${min === max ? counted(min, 'punto') : `entre ${min} y ${max} puntos`}.`,
  'error.lead-needed': () => 'Di quién juega primero.',
  'error.hands-not-shown': () => 'Alguien ha terminado. Antes hay que enseñar las fichas.',
  'error.no-table': () =>
    'No hay ninguna mesa en este enlace. Puede estar mal escrito, o la mesa puede haber caducado.',
  'error.table-full': () => 'Todos los asientos de esta mesa están ocupados.',
  'error.game-started': () =>
    'La partida ha empezado y no hay asiento libre, así que estás mirando.',
  'error.name-taken': () => 'Ya hay alguien en la mesa con ese nombre. Elige otro.',
  'error.seat-lost': () => 'Ya no tienes asiento en esta mesa.',
  'error.only-watching': () => 'En esta ronda solo estás mirando.',
  'error.not-owner': () => 'Solo quien está a cargo de la mesa puede hacer eso.',
  'error.not-started': () => 'La partida aún no ha empezado.',
  'error.already-started': () =>
    'La partida ya ha empezado, y los ajustes solo se cambian entre partidas.',
  'error.game-not-over': () => 'La partida aún no ha terminado.',
  'error.seat-in-use': () =>
    'Un asiento solo se puede liberar cuando su jugador lleva un rato ausente.',
  'error.not-holding-up': () =>
    'Esa persona no lleva mucho haciendo esperar a la mesa. Dale un poco más de tiempo.',
  'error.already-asked': () => 'Otra persona ya está pidiendo ese asiento.',
  'error.not-asked': () => 'Ahora nadie está pidiendo ese asiento.',
  'error.turned-away': () => 'Las personas de la mesa no te han dejado entrar.',
  'error.has-account': () => 'Ese asiento pertenece a una cuenta. Inicia sesión para ocuparlo.',
  'error.own-seat': () => 'Tiene que dejarte entrar otra persona de la mesa.',
  'error.already-seated': () => 'Ya tienes asiento.',
  'error.sign-in': () => 'Inicia sesión para tomar asiento.',
  'error.no-hints': () => 'En esta partida no hay pistas.',
  'error.chat-too-long': ({ max }) =>
    `Ese mensaje es demasiado largo. El máximo es de ${max} caracteres.`,
  'error.cannot-reach': () => 'No se puede conectar con la mesa. Seguimos intentándolo…',
  'error.too-many-tables': () => 'Se han creado demasiadas mesas desde aquí. Inténtalo más tarde.',
  'error.too-many-messages': () => 'Eso fue demasiado de golpe. Espera un momento.',
  'error.too-many-connections': () => 'Esta mesa está abierta en demasiados sitios.',
  'error.store-failed': () =>
    'No se pudo guardar la mesa, así que nada cambió. Inténtalo de nuevo.',
  'error.not-connected': () => 'No hay conexión, así que no se envió.',
  'error.not-confirmed': () => 'La conexión se perdió justo entonces. Comprueba si funcionó.',
  'error.unfair-deal': () => 'Una ronda no se jugó con las fichas que el servidor había prometido.',
  'error.ofPlayer': ({ name, problem }) => `${name}: ${problem}`,
  'error.optionOutOfRange': ({ option, min, max }) =>
    `${option}: usa un número entero, ${range(min, max)}.`,
  'error.badOption': ({ option }) => `${option}: esa no es una de las opciones.`,
  'error.playerCount': ({ min, max }) => `Pueden jugar de ${min} a ${max} personas.`,
  'error.damagedSave': () => 'Esta partida guardada está dañada y no se puede abrir.',
  'error.newerFormat': () =>
    'Esta partida se guardó con una versión más nueva. Actualiza para abrirla.',
  'error.wrongVariant': () => 'Esta partida se juega con otras reglas de la casa.',
  'error.nothingToUndo': () => 'No hay nada que deshacer.',
  'error.computerFailed': () => 'Un jugador automático no ha podido jugar.',
  'error.hintFailed': () => 'No se pudo calcular una pista. Inténtalo de nuevo.',
  'error.other': () => 'Algo ha fallado, y no se ha cambiado nada.',
} satisfies Words);
