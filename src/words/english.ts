// The English sentences. To add a language, translate a copy of this file. The package has one, as
// dist/language-template.ts, so it must import nothing but types.

import type { Deed, Who, Words } from './words.js';

/** `1 tile`, `2 tiles`. */
const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** `a`, `a and b`, `a, b and c`. */
function listed(items: readonly (string | number)[], word = 'and'): string {
  const last = items.slice(-1).join();
  return items.length < 2 ? last : `${items.slice(0, -1).join(', ')} ${word} ${last}`;
}

const PLURALS =
  'blanks ones twos threes fours fives sixes sevens eights nines tens elevens twelves ' +
  'thirteens fourteens fifteens sixteens seventeens eighteens';

const call = (number: number) => `"chickie ${PLURALS.split(' ')[number]}"`;
const half = (number: number) => (number ? `${number}` : 'blank');
const spoken = ([first, second]: readonly [number, number]) =>
  first === second ? `double ${half(first)}` : `${half(first)} and ${half(second)}`;
const range = (min: number, max: number | null) =>
  max === null ? `${min} or more` : `from ${min} to ${max}`;

/** A verb in its plain form, and the rest of its clause. */
type Clause = readonly [verb: string, rest?: string];

/** `You play 9-4.`, `East draws a tile and passes.`, `You and East win the game.` */
function sentence(subjects: readonly Who[], ...clauses: Clause[]): string {
  const others = subjects.filter(({ isYou }) => !isYou).map(({ name }) => name);
  const names = others.length < subjects.length ? ['You', ...others] : others;
  const isThirdPerson = subjects.length === 1 && others.length === 1;
  const said = clauses.map(([verb, rest]) => {
    const ending = !isThirdPerson ? '' : /(s|sh|o)$/.test(verb) ? 'es' : 's';
    return `${verb}${ending}${rest ? ` ${rest}` : ''}`;
  });
  return `${listed(names)} ${listed(said)}.`;
}

function clauseOf(deed: Deed): Clause {
  switch (deed.type) {
    case 'draw':
      return ['draw', deed.count > 1 ? `${deed.count} tiles` : (deed.tile ?? 'a tile')];
    case 'play':
      return ['play', deed.wasJustNamed ? 'it' : deed.tile];
    case 'call':
      return ['call', call(deed.number)];
    case 'finish':
      return ['finish', deed.isCenter ? 'the center' : 'the foot'];
    case 'pass':
      return ['pass'];
    case 'go-out':
      return ['go', 'out'];
  }
}

function missedCall(who: Who, count: number): string {
  const taken = count ? counted(count, 'tile') : 'nothing, as no tile is left';
  return sentence([who], ['fail', 'to call the last tile'], ['take', taken]);
}

const because = (reasons: readonly string[]) => (reasons.length ? ` (${reasons.join('; ')})` : '');

const THEN = { draw: 'Draw a tile.', pass: 'Pass.' };
const MOST_MATCHING = 'whoever holds the most tiles that match the center';

/** The default language. */
export const english: Words = /* @__PURE__ */ Object.freeze({
  language: () => 'en',
  'seat.unnamed': ({ number }) => `Player ${number}`,

  'event.dealt': ({ round, center, laidBy, first }) =>
    `Round ${round}: ${laidBy === null ? `${center} is` : `${laidBy} lays ${center} as`} the ` +
    `center. ${first} plays first.`,
  'event.played': ({ name, tile }) => `${name} plays ${tile}.`,
  'event.footOpened': ({ name, tile, number, toes }) =>
    `${name} calls ${call(number)}: ${tile} needs ${counted(toes, 'toe')}.`,
  'event.centerClosed': ({ name }) => `${name} finishes the center.`,
  'event.footClosed': ({ name, tile }) => `${name} finishes the foot on ${tile}.`,
  'event.footReleased': ({ tile }) => `No tile is left for ${tile}, so the board is open again.`,
  'event.drew': ({ name, tile }) => `${name} draws ${tile ?? 'a tile'}.`,
  'event.passed': ({ name }) => `${name} passes.`,
  'event.missedCall': ({ name, count }) => missedCall({ name, isYou: false }, count),
  'event.wentOut': ({ name }) => `${name} goes out.`,
  'event.blocked': ({ byOneSeat }) =>
    `${byOneSeat ? 'A player is stuck, with nothing to draw' : 'No one can play'}: the round is blocked.`,
  'event.scored': ({ round, scores }) =>
    `Round ${round} scores: ${listed(scores.map(({ name, points }) => `${name} ${points}`))}.`,
  'event.gameEnded': () => 'The game is ended early.',

  'turn.center': ({ center, laidBy }) =>
    laidBy ? sentence([laidBy], ['lay', `${center} as the center`]) : `${center} is the center.`,
  'turn.first': ({ who }) => sentence([who], ['play', 'first']),
  'turn.deeds': ({ who, deeds }) => sentence([who], ...deeds.map(clauseOf)),
  'turn.missedCall': ({ who, count }) => missedCall(who, count),

  'status.play': () => 'Your turn. Play a tile.',
  'status.playAgain': () => 'Still your turn. Play another tile.',
  'status.playOrDraw': () => 'Your turn. Play a tile, or draw one.',
  'status.playOrKeep': () => 'Play a tile, or pass and keep it.',
  'status.nothingFits': ({ then }) => `Nothing fits. ${THEN[then]}`,
  'status.lastDouble': ({ then }) => `You may not go out on a double. ${THEN[then]}`,
  'status.notAllowed': ({ then }) => `A house rule forbids the tiles that match. ${THEN[then]}`,
  'status.drawnTileWaits': ({ then }) => `After a draw, you wait a turn to play. ${THEN[then]}`,
  'status.waiting': ({ name }) => `${name} to play.`,
  'status.showHands': () => 'The round is over. Show your hands.',
  'status.blocked': () => 'Blocked.',
  'status.roundWon': ({ winners }) => sentence(winners, ['win', 'the round']),
  'status.gameWon': ({ winners }) => sentence(winners, ['win', 'the game']),
  'status.foot': ({ tile, isCenter, missing, unplayed, canFinish }) =>
    `${tile} needs ${counted(missing, isCenter ? 'more spoke' : 'more toe')}` +
    (canFinish
      ? '.'
      : `, but ${unplayed ? `only ${unplayed}` : 'none'} can come: it cannot be finished.`),

  'rules.set': ({ set, tiles }) => `The set is double-${set}: ${tiles} tiles.`,
  'rules.handSize': ({ handSize }) => `Each player is dealt ${counted(handSize, 'tile')}.`,
  'rules.handSizes': ({ sizes }) =>
    `Each player is dealt ${listed(sizes.map((one) => `${one.handSize} with ${one.players} players`))}.`,
  'rules.rounds': ({ centers, descend }) => {
    if (centers.length === 1) return `There is 1 round, with ${centers[0]} as the center.`;
    const which = descend
      ? `${centers[0]} down to ${centers[centers.length - 1]}`
      : listed(centers);
    return `There are ${centers.length} rounds, with ${which} as the centers.`;
  },
  'rules.center': ({ center, holderPlays }) => {
    const laid = `Its holder lays it, and ${holderPlays ? '' : 'the next player '}plays first.`;
    return {
      'set-aside': 'The center is set aside before the deal, and the lead plays first.',
      dealt:
        `The center is dealt with the rest. ${laid} ` +
        'If no one holds it, players draw in turn from the lead until it turns up.',
      'highest-held':
        `The center is the highest of the remaining ones that anyone holds. ${laid} ` +
        'If no one holds one, players draw in turn from the lead until one turns up.',
    }[center];
  },
  'rules.searchTogether': () => 'That lap of draws is finished, so that hands stay equal.',
  'rules.firstLead': ({ lead }) =>
    ({
      'first-seat': 'The first lead is the first seat.',
      'highest-draw': 'The first lead is whoever draws the highest tile.',
      'most-matching': `The first lead is ${MOST_MATCHING}.`,
    })[lead],
  'rules.nextLead': ({ lead }) =>
    ({
      rotate: 'After that it is the player after the last lead.',
      'most-matching': `After that it is ${MOST_MATCHING}.`,
      'last-winner': "After that it is the last round's winner.",
      'highest-draw': 'After that it is whoever draws the highest tile in a new draw.',
    })[lead],
  'rules.feet': ({ spokes, toes }) =>
    `The center needs ${counted(spokes, 'spoke')} and any later double needs ` +
    `${counted(toes, 'toe')} before a tile can go anywhere else.`,
  'rules.footReleases': () =>
    'A foot stops holding play up once no tile is left that could go on it.',
  'rules.drawing': ({ draw, drawnTile }) => {
    const duty =
      draw === 'by-choice'
        ? 'A player who can play must, but may draw one tile first.'
        : 'A player who can play must.';
    const one = {
      'must-play': 'draws one tile, plays if a tile now fits, and otherwise passes.',
      'may-keep': 'draws one tile. After a draw, a player may pass although a tile fits.',
      waits: 'draws one tile. After a draw, a player lays nothing until the next turn.',
    };
    const untilOneFits = {
      'must-play': 'draws until a tile fits, and passes if the boneyard runs out.',
      'may-keep': 'draws until a tile fits or the boneyard runs out, and may keep that tile.',
      waits: 'draws until a tile fits or the boneyard runs out, and lays nothing in that turn.',
    };
    return `${duty} One who cannot ${(draw === 'until-playable' ? untilOneFits : one)[drawnTile]}`;
  },
  'rules.reserve': ({ tiles }) =>
    `The last ${tiles === 1 ? 'tile of the boneyard is' : `${tiles} tiles of the boneyard are`} never drawn.`,
  'rules.againAfterDouble': () => 'A player who lays a double takes another turn.',
  'rules.againAlways': () => 'A player who lays a tile goes on while a tile fits, and then passes.',
  'rules.missedCall': ({ tiles }) =>
    `A player who is down to one tile must say so, or take ${counted(tiles, 'tile')}.`,
  'rules.goOutOnDouble': ({ rule, penalty }) =>
    ({
      allowed: 'A player may go out on a double.',
      forbidden: 'A player may not go out on a double.',
      penalty: `Going out on a double costs ${counted(penalty, 'point')}.`,
    })[rule],
  'rules.oneStuck': () =>
    'The round is blocked as soon as a turn starts with nothing to play and nothing to draw.',
  'rules.scoring': ({ doubleBlank, blankHalf }) =>
    'A round ends when a player goes out or no one can play. Each player scores the pips left in ' +
    `their hand; 0-0 counts ${doubleBlank}` +
    (blankHalf ? ` and any other blank half counts ${blankHalf}.` : '.'),
  'rules.ending': ({ targetScore }) =>
    targetScore === null
      ? 'The lowest total after the last round wins.'
      : `The game ends early after a round in which anyone reaches ${targetScore}. ` +
        'The lowest total wins.',
  'rules.unlistedVariant': ({ name }) =>
    `The house rules of "${name}" apply too, and are not listed here.`,

  'option.set': () => 'Set',
  'help.set': () => 'The highest double. Sets are sold as double-6, 9, 12, 15 and 18.',
  'option.handSize': () => 'Hand size',
  'help.handSize': () => 'Tiles dealt to each player.',
  'option.spokes': () => 'Spokes',
  'help.spokes': () => 'Tiles that the center needs before play opens up.',
  'option.toes': () => 'Toes',
  'help.toes': () => 'Tiles that any later double needs before play goes on.',
  'option.draw': () => 'Drawing',
  'help.draw': () => 'What a player who cannot play does.',
  'choice.draw.one': () => 'Draw one tile',
  'choice.draw.until-playable': () => 'Draw until a tile fits',
  'choice.draw.by-choice': () => 'Draw one, also by choice',
  'option.drawnTile': () => 'After a draw',
  'help.drawnTile': () => 'What a player who has drawn does when a tile fits.',
  'choice.drawnTile.must-play': () => 'Must play',
  'choice.drawnTile.may-keep': () => 'May keep the tile',
  'choice.drawnTile.waits': () => 'Waits a turn',
  'option.reserve': () => 'Reserve',
  'help.reserve': () => 'Tiles at the bottom of the boneyard that are never drawn.',
  'option.playAgain': () => 'Playing again',
  'help.playAgain': () => 'When the player who has laid a tile goes again.',
  'choice.playAgain.never': () => 'Never',
  'choice.playAgain.after-center': () => 'After laying a dealt center',
  'choice.playAgain.after-double': () => 'After any double',
  'choice.playAgain.always': () => 'As long as a tile fits',
  'option.missedCall': () => 'Missed call',
  'help.missedCall': () => 'Tiles that a player takes for not announcing their last one.',
  'option.deadFoot': () => 'Dead foot',
  'help.deadFoot': () => 'What a foot does once no tile is left that could go on it.',
  'choice.deadFoot.blocks': () => 'Blocks the round',
  'choice.deadFoot.releases': () => 'Lets play go on',
  'option.block': () => 'Blocked round',
  'help.block': () => 'Who has to be stuck, with nothing to draw, for the round to end.',
  'choice.block.all-stuck': () => 'Every player',
  'choice.block.one-stuck': () => 'Any one player',
  'option.doubleBlank': () => 'Double blank',
  'help.doubleBlank': () => 'Points for being caught with 0-0.',
  'option.blankHalf': () => 'Blank half',
  'help.blankHalf': () => 'Points for the blank half of any other tile.',
  'option.goOutOnDouble': () => 'Going out on a double',
  'help.goOutOnDouble': () => 'Whether a double may be the last tile.',
  'choice.goOutOnDouble.allowed': () => 'Allowed',
  'choice.goOutOnDouble.forbidden': () => 'Forbidden',
  'choice.goOutOnDouble.penalty': () => 'Costs a penalty',
  'option.goOutPenalty': () => 'Penalty',
  'help.goOutPenalty': () => 'Points for going out on a double.',
  'option.rounds': () => 'Rounds',
  'help.rounds': () => 'How many doubles, from the top down, take a turn as the center.',
  'choice.rounds.special': () => 'Every double',
  'option.targetScore': () => 'Target score',
  'help.targetScore': () => 'A total that ends the game once anyone reaches it.',
  'choice.targetScore.special': () => 'No target',
  'option.center': () => 'Center',
  'help.center': () => 'How the center reaches the table.',
  'choice.center.set-aside': () => 'Set aside before the deal',
  'choice.center.dealt': () => 'Dealt, and laid by its holder',
  'choice.center.highest-held': () => 'The highest double that anyone holds',
  'option.centerSearch': () => 'Search for the center',
  'help.centerSearch': () => 'When the draws stop, if the center is dealt and no one has it.',
  'choice.centerSearch.in-turn': () => 'As soon as it turns up',
  'choice.centerSearch.together': () => 'When all have drawn as many',
  'option.firstLead': () => 'First lead',
  'help.firstLead': () => 'Who leads the first round.',
  'choice.firstLead.first-seat': () => 'The first seat',
  'choice.firstLead.highest-draw': () => 'Whoever draws the highest tile',
  'choice.firstLead.most-matching': () => 'Most tiles that match the center',
  'option.nextLead': () => 'Later leads',
  'help.nextLead': () => 'Who leads each later round.',
  'choice.nextLead.rotate': () => 'The next seat',
  'choice.nextLead.most-matching': () => 'Most tiles that match the center',
  'choice.nextLead.last-winner': () => "The last round's winner",
  'choice.nextLead.highest-draw': () => 'Whoever draws the highest tile',

  'hint.cannot-play': () => 'no tile can be played',
  'hint.goes-out': () => 'goes out',
  'hint.sheds-points': ({ points }) => `sheds ${counted(points, 'point')}`,
  'hint.sheds-pips': ({ pips }) => `sheds ${counted(pips, 'pip')}`,
  'hint.lays-double': () => 'gets a double down',
  'hint.dead-foot': () => 'opens a foot that cannot be finished',
  'hint.all-lack': ({ number }) => `no one else has any ${half(number)}s`,
  'hint.next-lacks': ({ number }) => `the next player has no ${half(number)}s`,
  'hint.opens-own-double': ({ tile }) => `makes an end for your ${tile}`,
  'hint.follow-ups': ({ count, number }) => `leaves you ${count} more with ${half(number)}s`,
  'hint.draws-by-choice': () => 'draws although a tile fits',
  'hint.keeps-tile': () => 'keeps a tile that fits',
  'hint.must-wait': () => 'a drawn tile has to wait a turn',
  'hint.avoids-penalty': ({ points }) =>
    `avoids ${counted(points, 'point')} for going out on a double`,
  'hint.pays-penalty': ({ points }) =>
    `costs ${counted(points, 'point')} for going out on a double`,
  'hint.plays-again': () => 'you play again',

  'sheet.title': () => 'Chicken Foot score sheet',
  'sheet.round': () => 'Round',
  'sheet.center': () => 'Center',
  'sheet.start': () => 'Start',
  'sheet.total': () => 'Total',
  'sheet.uncounted': () => 'Scores in brackets come after the end of the game, and do not count.',
  'sheet.joins': () => 'Joins',
  'sheet.returns': () => 'Returns',
  'sheet.returned': ({ names }) => `Came back: ${listed(names)}`,
  'sheet.left': ({ names }) => `Left the game: ${listed(names)}`,
  'doubt.points': ({ name, points, most }) =>
    `${name} has ${points} points, but all the tiles that are left come to ${most}.`,
  'doubt.total': ({ points, most }) =>
    `The points add up to ${points}, but all the tiles that are left come to ${most}.`,
  'doubt.zeros': ({ names }) =>
    names.length > 1
      ? `${listed(names)} have 0 points, but only one player can go out, and too few tiles cost nothing.`
      : `${listed(names)} has 0 points in a blocked round, but no tile that is left costs nothing.`,
  'doubt.arrival': ({ name, total, min, max }) =>
    `${name} would start on ${counted(total, 'point')}, and a total ${range(min, max)} is more likely.`,
  'doubt.roundMissing': ({ round }) => `Round ${round} has no scores, so the winner may be wrong.`,
  'doubt.pointsStay': ({ rounds }) =>
    `${rounds.length > 1 ? 'Rounds' : 'Round'} ${listed(rounds)} ${rounds.length > 1 ? 'have' : 'has'} ` +
    'points that were typed in. Those stay as they are, and only tiles are scored again.',
  'doubt.hasPlayed': ({ name, played }) =>
    `${name} has played ${counted(played, 'round')}, and those scores would be lost.`,
  'sheet.winners': ({ names }) => `${names.length > 1 ? 'Winners' : 'Winner'}: ${listed(names)}`,

  'picture.tile': ({ halves }) => spoken(halves),
  'picture.faceDown': () => 'a tile, face down',
  'picture.laidTile': ({ halves, on }) =>
    `${spoken(halves)}, ${on ? `on ${spoken(on)}` : 'the center'}`,
  'picture.end': ({ number, on, side, playable }) =>
    `Open ${number} on ${spoken(on)}${side ? `, side ${side}` : ''}${playable ? '' : ', not playable'}`,
  'picture.table': ({ tiles, ends }) =>
    `The table: ${counted(tiles, 'tile')}, ${counted(ends, 'open end')}.`,

  'table.seats': () => 'Players',
  'table.points': ({ points, gained }) =>
    counted(points, 'pt') + (gained ? ` (${gained > 0 ? '+' : ''}${gained})` : ''),
  'table.handSize': ({ tiles }) => `${counted(tiles, 'tile')} in hand`,
  'table.keys': () => 'Arrow keys pan, plus and minus zoom, and 0 fits.',
  'table.zoomIn': () => 'Zoom in',
  'table.zoomOut': () => 'Zoom out',
  'table.fit': () => 'Fit the table',
  'table.numerals': () => 'Numerals in place of pips',
  'table.hand': () => 'Your hand',
  'table.moreTiles': ({ tiles, fitting }) =>
    counted(tiles, 'more tile') + (fitting ? `, ${fitting} playable` : ''),
  'table.boneyard': () => 'Boneyard',
  'table.draw': () => 'Draw',
  'table.tilesLeft': ({ tiles }) => `${tiles} left`,
  'table.pass': ({ keeps }) => (keeps ? 'Keep and pass' : 'Pass'),
  'table.nextRound': () => 'Next round',
  'table.pickEnd': ({ tile }) => `Choose a glowing end for ${tile}.`,
  'table.pickTile': () => 'Pick a tile first.',
  'table.noMatch': ({ tile }) => `${tile} matches no open end.`,
  'table.hintPlay': ({ tile, number, on, reasons }) =>
    `Hint: play ${tile} on the ${half(number)} of ${on}${because(reasons)}.`,
  'table.hintOther': ({ move, reasons }) => `Hint: ${move}${because(reasons)}.`,
  'table.missedDrop': ({ tile }) =>
    `${tile} went back. Drop it on an end that lights up, or just tap it.`,

  'table.round': ({ round, rounds, center }) => `Round ${round} of ${rounds} · center ${center}`,
  'table.yourSeat': () => 'Your seat',
  'table.scores': () => 'Scores',
  'table.rules': () => 'Rules',
  'table.close': () => 'Close',
  'table.hint': () => 'Hint',
  'table.thinking': () => 'Thinking…',
  'table.undo': () => 'Undo',
  'table.undone': ({ revealsTiles }) =>
    `Taken back.${revealsTiles ? ' The hidden tiles have not been shuffled.' : ''}`,
  'table.undoQuestion': () => 'Go back into a round that has ended?',
  'table.undoWarning': () =>
    'Everyone has seen all the hands of that round, and they will not be dealt again.',
  'table.undoAnyway': () => 'Undo anyway',
  'table.cancel': () => 'Cancel',
  'table.call': () => 'Last tile!',
  'table.callNow': () => 'One tile left. Call it!',
  'table.called': () => 'Last tile called.',
  'table.penaltyPaid': ({ tiles }) =>
    `You did not call your last tile, so you took ${counted(tiles, 'tile')}.`,
  'table.secondsLeft': ({ seconds }) => `${counted(seconds, 'second')} left`,
  'table.handOver': ({ name }) => `Pass the device to ${name}.`,
  'table.reveal': ({ name }) => `I am ${name}: show my tiles`,
  'table.conceal': () => 'Hide',
  'table.concealed': () => 'No hand is shown.',
  'table.retry': () => 'Try again',
  'table.summary': () => 'Summary',
  'table.leftInHand': () => 'Left in hand',
  'table.winner': () => 'Winner',
  'table.wentOut': () => 'Went out',
  'table.pips': ({ pips }) => `${pips} in pips`,
  'table.penalty': ({ kind, tile, points }) =>
    `${points < 0 ? '−' : '+'} ${Math.abs(points)} ` +
    {
      'double-blank': `for ${tile}`,
      'blank-half': `for the blank of ${tile}`,
      'go-out-on-double': 'for going out on a double',
      variant: 'by a house rule',
    }[kind],
  'table.standings': () => 'Standings',
  'table.playAgain': () => 'Play again',

  'table.notStarted': () => 'The game has not started yet.',
  'table.connection': ({ state }) =>
    ({
      connecting: 'Connecting…',
      lost: 'The connection is lost. Trying again…',
      closed: 'You are no longer connected to this table.',
    })[state],
  'table.presence': ({ presence }) =>
    ({ away: 'Away', 'stand-in': 'Stand-in', free: 'Free seat', ready: 'Ready' })[presence],
  'table.watching': () => 'You are watching.',
  'table.ready': () => 'I am ready',
  'table.notReady': ({ names }) => `Waiting for ${listed(names)}.`,
  'table.handKeys': () => 'Shift and an arrow key move a tile.',
  'table.moved': ({ tile, place, tiles }) => `${tile} is now ${place} of ${tiles}.`,
  'table.sort': () => 'Sort',
  'table.drawn': () => 'Just drawn',
  'table.undoMove': ({ name, move, tile }) =>
    `Take back ${name}'s ${{ played: `play of ${tile}`, drew: 'draw', passed: 'pass' }[move]}?`,
  'table.undoSeen': () => 'Tiles have been seen since then, and they will not be shuffled again.',
  'table.notLoaded': () => 'The page did not load in full. Check your connection.',

  'room.title': () => 'Waiting room',
  'room.room': () => 'Table',
  'room.yourName': () => 'Your name',
  'room.sit': ({ hasSeatNow }) => (hasSeatNow ? 'Sit down' : 'Join the next game'),
  'room.join': () => 'Take a seat',
  'room.watching': ({ reason }) =>
    ({
      'under-way': 'You are watching, since a game is under way.',
      'next-game': 'You are watching, and have a seat in the next game.',
      'next-deal': 'A computer finishes this round. Your tiles come with the next deal.',
    })[reason],
  'room.nextPlayers': ({ names }) => `Joining the next game: ${listed(names)}.`,
  'room.invitation': () => 'Send this link to the others',
  'room.onlyThisDevice': () =>
    "This link works only on this device. For others, open the page by the server's address on the network.",
  'room.qrCode': () => 'QR code of the link',
  'room.copy': () => 'Copy link',
  'room.copied': ({ isCopied }) =>
    isCopied ? 'Copied.' : 'The link is selected. Copy it from there.',
  'room.share': () => 'Share',
  'room.ownLink': () => 'My private link',
  'room.ownLinkHelp': () =>
    'It opens your seat, with your tiles, on any device. Keep it, and show it to no one.',
  'room.notKept': () => 'This browser will forget your seat. Keep your private link.',
  'room.inCharge': () => 'In charge',
  'room.computer': () => 'Computer',
  'room.wins': ({ wins }) => counted(wins, 'win'),
  'room.level': ({ level, skill }) =>
    level ? { easy: 'Easy', medium: 'Medium', hard: 'Hard' }[level] : `Skill ${skill}`,
  'room.levelOf': ({ name }) => `Level of ${name}`,
  'room.addComputer': () => 'Add a computer player',
  'room.remove': ({ name }) => `Remove ${name}`,
  'room.moveUp': ({ name }) => `Move ${name} up`,
  'room.turnClock': () => 'Time for a turn',
  'room.turnTime': ({ seconds }) =>
    seconds === null
      ? 'No limit'
      : seconds % 60
        ? counted(seconds, 'second')
        : counted(seconds / 60, 'minute'),
  'room.needsTwo': () => 'Wait for someone to join, or add a computer player.',
  'room.ownerStarts': ({ name }) => `You have a seat. ${name} will start the game.`,
  'room.start': () => 'Start',
  'room.playAgain': () => 'Play again: I am in',
  'room.results': () => 'Games played',
  'room.result': ({ winners, scores }) =>
    `${listed(winners)} won: ${scores.map(({ name, total }) => `${name} ${total}`).join(', ')}.`,
  'room.goOnWithout': ({ name }) => `Go on without ${name}`,
  'room.standIn': ({ by }) => `${by} asked to go on without you, so a computer plays for you.`,
  'room.comeBack': () => 'I am back',
  'room.yourStandIn': () => 'Your stand-in',
  'room.playedFor': ({ tiles, draws }) =>
    `For you, a computer ${listed([...(draws ? [`drew ${counted(draws, 'tile')}`] : []), tiles.length ? `played ${listed(tiles)}` : 'passed'])}.`,
  'room.askFor': () => "That's me",
  'room.asking': ({ name }) => `Waiting for someone at the table to let you in as ${name}.`,
  'room.askedFor': ({ name, isYours }) =>
    isYours
      ? 'Another device is asking for your seat. If it is yours, open your private link there.'
      : `Someone on another device says that they are ${name}.`,
  'room.letIn': ({ name }) => `Let ${name} in`,
  'room.turnAway': () => 'Turn away',
  'room.notice': ({ type, name, by }) =>
    ({
      'went-on-without': `${by} asked to go on without ${name}.`,
      'let-in': by
        ? `${by} let ${name} in on another device.`
        : `${name} is back on another device.`,
      'seat-freed': `${by} freed the seat of ${name}.`,
    })[type],
  'room.ok': () => 'OK',
  'room.freeSeat': () => 'Free the seat',
  'room.freeSeatWarning': ({ name }) =>
    `${name} loses the seat, and anyone with the link can then sit down.`,
  'room.leave': ({ isSeated }) => (isSeated ? 'Give up my seat' : 'Stop waiting'),
  'room.leaveWarning': ({ isSeated }) =>
    isSeated
      ? 'Anyone with the link can then take it. To keep it for later, just close the page.'
      : 'You will only watch.',
  'room.chat': () => 'Chat',
  'room.message': () => 'Message',
  'room.send': () => 'Send',
  'room.phrase': ({ phrase }) =>
    ({
      'chicken-foot': 'Chicken foot!',
      'well-played': 'Well played!',
      'one-moment': 'One moment',
      'good-game': 'Good game!',
    })[phrase],
  'room.notify': () => 'Notify me when it is my turn',
  'room.notifyRefused': () =>
    "This browser does not allow notifications here. See the site's settings.",
  'room.yourTurn': () => 'Chicken Foot: it is your turn',

  'form.players': () => 'Number of players',
  'form.preset': ({ preset }) =>
    ({ standard: 'Standard', threeSpoke: '3 spokes', sixSpoke: '6 spokes' })[preset],
  'form.centers': () => 'Or list the centers: 9, 8, 7.',
  'form.more': () => 'More house rules',
  'form.useSet': ({ set }) => `Use a double-${set} set`,
  'form.dealEach': ({ handSize }) => `Deal ${handSize} each`,

  'error.stale-action': () => 'The game has moved on. Choose again.',
  'error.wrong-phase': ({ phase }) =>
    ({
      playing: 'The round is not over yet.',
      'round-over': 'The round is over.',
      'game-over': 'The game is over.',
    })[phase],
  'error.out-of-turn': ({ name }) => `It is ${name}'s turn.`,
  'error.tile-not-held': ({ tile }) => `${tile} is not in your hand.`,
  'error.end-not-open': () => 'A tile cannot go there. Pick an open end.',
  'error.frozen-end': ({ foot, missing }) =>
    `${foot} needs ${counted(missing, 'more tile')} first.`,
  'error.tile-does-not-match': ({ tile, number }) =>
    `${tile} has no ${half(number)} to match that end.`,
  'error.last-double': () => 'You may not go out on a double.',
  'error.not-allowed': ({ tile }) => `A house rule forbids playing ${tile} there.`,
  'error.drawn-tile-waits': () => 'After a draw, you wait a turn to play.',
  'error.must-play': ({ tile }) => `${tile} fits, so you have to play.`,
  'error.must-draw': () => 'You have to draw first.',
  'error.must-pass': () => 'You cannot draw now. Pass.',
  'error.no-missed-call': () => 'No one has a last tile to call just now.',
  'error.call-pending': ({ name }) => `Wait a moment: ${name} is down to one tile.`,
  'error.out-of-range': ({ min, max }) => `Use a whole number, ${range(min, max)}.`,
  'error.list-length': ({ min, max, found }) =>
    `There should be ${min === max ? min : `from ${min} to ${max}`} of those, and there ${found === 1 ? 'is' : 'are'} ${found}.`,
  'error.too-long': ({ max }) => `That is too long. The most is ${max}.`,
  'error.no-name': () => 'Type a name that can be seen.',
  'error.no-hand-size': ({ players }) => `These rules give no hand size for ${players} players.`,
  'error.hand-too-small': () => 'When the center is dealt, each player needs at least 2 tiles.',
  'error.lead-needs-center': () =>
    'The lead cannot go by the center when the center is the highest double held. Change one of them.',
  'error.deal-too-large': ({ players, handSize, set, fittingSet, fittingHandSize }) =>
    `A double-${set} set is too small for ${players} players with ${counted(handSize, 'tile')} ` +
    `each. Deal ${fittingHandSize} each${fittingSet ? `, or use at least a double-${fittingSet} set` : ''}.`,
  'error.not-a-tile': ({ text }) => `"${text}" is not a tile. Write both halves, like 9-4.`,
  'error.tile-not-in-set': ({ tile, set }) => `A double-${set} set has no ${tile}.`,
  'error.tile-twice': ({ tile }) => `${tile} is there twice, and a set has only one.`,
  'error.points-or-tile': ({ points, tile }) =>
    `That could be ${counted(points, 'point')} or ${tile ? `the tile ${tile}` : 'a tile'}. Say which.`,
  'error.no-entry': () => 'Enter the tiles that are left, or their points.',
  'error.center-in-hand': ({ tile }) => `${tile} is the center, so it cannot be in a hand.`,
  'error.wrong-center': ({ centers }) =>
    `The center has to be ${listed(
      centers.map((number) => `${number}-${number}`),
      'or',
    )}.`,
  'error.out-with-tiles': () => 'Whoever goes out has no tiles left.',
  'error.not-out': () => 'Only the one player who went out has no tiles.',
  'error.not-out-on-double': ({ isForbidden }) =>
    isForbidden ? 'No one may go out on a double.' : 'No one went out, on a double or otherwise.',
  'error.not-at-table': () => 'This player is not at the table.',
  'error.round-contradicts': ({ round }) =>
    `Round ${round + 1} could not have been played under those rules. Correct it or take it back first.`,
  'error.over-by-rules': () =>
    'The game is over by its rules. To play on, add rounds or raise the target score.',
  'error.tile-is-down': ({ tile }) => `${tile} is already on the table.`,
  'error.tile-is-yours': ({ tile }) => `${tile} is in your hand.`,
  'error.which-end': ({ tile, numbers: [high, low] }) =>
    `${tile} fits two ends. Did it go on the ${half(high)} or on the ${half(low)}?`,
  'error.tile-count': ({ expected, found }) =>
    `That is ${counted(found, 'tile')}, and there should be ${expected}.`,
  'error.impossible-points': ({ min, max }) =>
    `Those tiles come to ${min === max ? counted(min, 'point') : `between ${min} and ${max} points`}.`,
  'error.lead-needed': () => 'Say who plays first.',
  'error.hands-not-shown': () => 'Someone has gone out. Show the hands first.',
  'error.no-table': () =>
    'There is no table at this link. It may be mistyped, or the table may have expired.',
  'error.table-full': () => 'Every seat at this table is taken.',
  'error.game-started': () => 'The game has started and no seat is free, so you are watching.',
  'error.name-taken': () => 'Someone at the table has that name already. Choose another.',
  'error.seat-lost': () => 'You no longer have a seat at this table.',
  'error.only-watching': () => 'You are only watching this round.',
  'error.not-owner': () => 'Only whoever is in charge of the table can do that.',
  'error.not-started': () => 'The game has not started yet.',
  'error.already-started': () => 'The game has started, and the setup changes only between games.',
  'error.game-not-over': () => 'The game is not over yet.',
  'error.seat-in-use': () => 'A seat can be freed only when its player has been away for a while.',
  'error.not-holding-up': () =>
    'That player has not kept the table waiting for long. Give them a little more time.',
  'error.already-asked': () => 'Someone else is already asking for that seat.',
  'error.not-asked': () => 'No one is asking for that seat now.',
  'error.turned-away': () => 'The people at the table did not let you in.',
  'error.has-account': () => 'That seat belongs to an account. Sign in to take it.',
  'error.own-seat': () => 'Someone else at the table has to let you in.',
  'error.already-seated': () => 'You have a seat already.',
  'error.sign-in': () => 'Sign in to take a seat.',
  'error.no-hints': () => 'This game offers no hints.',
  'error.chat-too-long': ({ max }) => `That message is too long. The most is ${max} characters.`,
  'error.cannot-reach': () => 'The table cannot be reached. Still trying…',
  'error.too-many-tables': () => 'Too many tables were made from here. Try again later.',
  'error.too-many-messages': () => 'That was too much at once. Wait a moment.',
  'error.too-many-connections': () => 'This table is open in too many places.',
  'error.store-failed': () => 'The table could not be saved, so nothing changed. Try again.',
  'error.not-connected': () => 'You are not connected, so that was not sent.',
  'error.not-confirmed': () => 'The connection was lost just then. Check whether that worked.',
  'error.unfair-deal': () => 'A round was not played with the tiles that the server had promised.',
  'error.ofPlayer': ({ name, problem }) => `${name}: ${problem}`,
  'error.optionOutOfRange': ({ option, min, max }) =>
    `${option}: use a whole number, ${range(min, max)}.`,
  'error.badOption': ({ option }) => `${option}: that is not one of the choices.`,
  'error.playerCount': ({ min, max }) => `The game is for ${min} to ${max} players.`,
  'error.damagedSave': () => 'This saved game is damaged, and cannot be opened.',
  'error.newerFormat': () => 'This game was saved by a newer version. Update to open it.',
  'error.wrongVariant': () => 'This game is played under other house rules.',
  'error.nothingToUndo': () => 'There is nothing to take back.',
  'error.computerFailed': () => 'A computer player could not move.',
  'error.hintFailed': () => 'No hint could be worked out. Try again.',
  'error.other': () => 'Something went wrong, and nothing was changed.',
} satisfies Words);
