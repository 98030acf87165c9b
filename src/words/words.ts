// The keys of the catalogue, and the facts that each sentence is given.

import type { ErrorDetails } from '../core/base/error-facts.js';
import type { Penalty } from '../core/game/state.js';
import type { Rules } from '../core/rules/rules.js';
import type { Tile } from '../core/tiles/tile.js';
import type { HintDetails } from './hint-facts.js';

/** Someone whom a caption speaks of. */
export interface Who {
  /** The seat's name. */
  readonly name: string;
  /** Whether it is the reader's own seat. */
  readonly isYou: boolean;
}

/** One thing that a seat did in its turn. A draw's `tile` is `null` unless it drew one, and it is the reader's. */
export type Deed =
  | { readonly type: 'draw'; readonly count: number; readonly tile: Tile | null }
  | { readonly type: 'play'; readonly tile: Tile; readonly wasJustNamed: boolean }
  | { readonly type: 'call'; readonly number: number }
  | { readonly type: 'finish'; readonly isCenter: boolean }
  | { readonly type: 'pass' }
  | { readonly type: 'go-out' };

/** The sentences whose keys are written out. {@link Words} adds those that follow from a table. */
export interface Sentences {
  /** The language's tag, such as `en`, for a page's `lang`. */
  language: () => string;
  /** What to call a seat that was given no name. `number` counts from 1. */
  'seat.unnamed': (facts: { number: number }) => string;

  /** A round begins. Here and below, `round` counts from 1. */
  'event.dealt': (facts: {
    round: number;
    center: Tile;
    laidBy: string | null;
    first: string;
  }) => string;
  /** A tile goes down. */
  'event.played': (facts: { name: string; tile: Tile }) => string;
  /** A double goes down. */
  'event.footOpened': (facts: { name: string; tile: Tile; number: number; toes: number }) => string;
  /** The center gets its last spoke. */
  'event.centerClosed': (facts: { name: string }) => string;
  /** A foot gets its last toe. */
  'event.footClosed': (facts: { name: string; tile: Tile }) => string;
  /** A foot that nothing can go on stops freezing the board. */
  'event.footReleased': (facts: { tile: Tile }) => string;
  /** A draw. `tile` is `null` if the reader may not see it. */
  'event.drew': (facts: { name: string; tile: Tile | null }) => string;
  /** A pass. */
  'event.passed': (facts: { name: string }) => string;
  /** A seat did not announce its last tile, and takes `count` tiles. */
  'event.missedCall': (facts: { name: string; count: number }) => string;
  /** A seat lays its last tile. */
  'event.wentOut': (facts: { name: string }) => string;
  /** A block. With `byOneSeat`, it was enough that the seat on turn was stuck. */
  'event.blocked': (facts: { byOneSeat: boolean }) => string;
  /** A round's scores. */
  'event.scored': (facts: {
    round: number;
    scores: readonly { name: string; points: number }[];
  }) => string;
  /** The host stops the game. */
  'event.gameEnded': () => string;

  /** The center is down. `laidBy` is `null` if no one held it. */
  'turn.center': (facts: { center: Tile; laidBy: Who | null }) => string;
  /** Who plays first. */
  'turn.first': (facts: { who: Who }) => string;
  /** A whole turn in one sentence. */
  'turn.deeds': (facts: { who: Who; deeds: readonly Deed[] }) => string;
  /** A seat did not announce its last tile, and takes `count` tiles. */
  'turn.missedCall': (facts: { who: Who; count: number }) => string;

  /** The reader has to play. */
  'status.play': () => string;
  /** The reader has laid a tile, and has to lay another. */
  'status.playAgain': () => string;
  /** The reader may play, or draw first. */
  'status.playOrDraw': () => string;
  /** The reader has drawn, and may play or pass. */
  'status.playOrKeep': () => string;
  /** Nothing fits, and the reader has to draw or to pass. */
  'status.nothingFits': (facts: { then: 'draw' | 'pass' }) => string;
  /** The reader's only tile is a double that fits, and may not be the last. */
  'status.lastDouble': (facts: { then: 'draw' | 'pass' }) => string;
  /** The variant forbids each of the reader's tiles that match. */
  'status.notAllowed': (facts: { then: 'draw' | 'pass' }) => string;
  /** The reader has drawn, and lays nothing in this turn. */
  'status.drawnTileWaits': (facts: { then: 'draw' | 'pass' }) => string;
  /** It is someone else's turn. */
  'status.waiting': (facts: { name: string }) => string;
  /** At a real table, a seat has gone out and the hands are yet to be shown. */
  'status.showHands': () => string;
  /** The round is blocked. */
  'status.blocked': () => string;
  /** Who won the round. */
  'status.roundWon': (facts: { winners: readonly Who[] }) => string;
  /** Who won the game. */
  'status.gameWon': (facts: { winners: readonly Who[] }) => string;
  /** What an unfinished double needs. `unplayed` tiles with its number are left. */
  'status.foot': (facts: {
    tile: Tile;
    isCenter: boolean;
    missing: number;
    unplayed: number;
    canFinish: boolean;
  }) => string;

  /** The set. */
  'rules.set': (facts: { set: number; tiles: number }) => string;
  /** The size of a hand. */
  'rules.handSize': (facts: { handSize: number }) => string;
  /** The size of a hand, by the number of players. */
  'rules.handSizes': (facts: { sizes: readonly { players: number; handSize: number }[] }) => string;
  /** The rounds. With `descend`, the centers run from the first down to the last. */
  'rules.rounds': (facts: { centers: readonly Tile[]; descend: boolean }) => string;
  /** How the center reaches the table. With `holderPlays`, the seat that lays it plays first. */
  'rules.center': (facts: { center: Rules['center']; holderPlays: boolean }) => string;
  /** `centerSearch: 'together'`. */
  'rules.searchTogether': () => string;
  /** Who leads the first round. */
  'rules.firstLead': (facts: { lead: Rules['firstLead'] }) => string;
  /** Who leads the later ones. */
  'rules.nextLead': (facts: { lead: Rules['nextLead'] }) => string;
  /** What the center and a foot need. */
  'rules.feet': (facts: { spokes: number; toes: number }) => string;
  /** `deadFoot: 'releases'`. */
  'rules.footReleases': () => string;
  /** When a seat draws, and what it then does. */
  'rules.drawing': (facts: Pick<Rules, 'draw' | 'drawnTile'>) => string;
  /** A `reserve` above 0. */
  'rules.reserve': (facts: { tiles: number }) => string;
  /** `playAgain: 'after-double'`. */
  'rules.againAfterDouble': () => string;
  /** `playAgain: 'always'`. */
  'rules.againAlways': () => string;
  /** A `missedCall` above 0. */
  'rules.missedCall': (facts: { tiles: number }) => string;
  /** Whether a double may be the last tile. */
  'rules.goOutOnDouble': (facts: { rule: Rules['goOutOnDouble']; penalty: number }) => string;
  /** `block: 'one-stuck'`. */
  'rules.oneStuck': () => string;
  /** How a round ends and is scored. */
  'rules.scoring': (facts: { doubleBlank: number; blankHalf: number }) => string;
  /** How the game ends and is won. */
  'rules.ending': (facts: { targetScore: number | null }) => string;
  /** The game is of a variant that does not put its own rules into words. */
  'rules.unlistedVariant': (facts: { name: string }) => string;

  /** The label of `rounds: 'all'`. */
  'choice.rounds.special': () => string;
  /** The label of `targetScore: null`. */
  'choice.targetScore.special': () => string;

  /** A score sheet's heading. */
  'sheet.title': () => string;
  /** The heading of its column of round numbers. */
  'sheet.round': () => string;
  /** The heading of its column of centers. */
  'sheet.center': () => string;
  /** The heading of its row of starting totals. */
  'sheet.start': () => string;
  /** The heading of its row of totals. */
  'sheet.total': () => string;
  /** A note for a sheet on which a correction has left some rounds after the end of the game. */
  'sheet.uncounted': () => string;
  /** The heading of a row with the points that a player was given on joining. */
  'sheet.joins': () => string;
  /** The same, on coming back. */
  'sheet.returns': () => string;
  /** A note of who left and came back. */
  'sheet.returned': (facts: { names: readonly string[] }) => string;
  /** A note of who left before the end. */
  'sheet.left': (facts: { names: readonly string[] }) => string;
  /** A player's points are more than the tiles left are worth. */
  'doubt.points': (facts: { name: string; points: number; most: number }) => string;
  /** So is the sum of the points that were entered. */
  'doubt.total': (facts: { points: number; most: number }) => string;
  /** These players have 0 points, and not all of them can. There may be only one, in a blocked round. */
  'doubt.zeros': (facts: { names: readonly string[] }) => string;
  /** A player would join or come back on a total that is not from `min` to `max`. */
  'doubt.arrival': (facts: { name: string; total: number; min: number; max: number }) => string;
  /** The game would end with no scores for this round, from 1. */
  'doubt.roundMissing': (facts: { round: number }) => string;
  /** New rules cannot change the points that were typed in these rounds, from 1. */
  'doubt.pointsStay': (facts: { rounds: readonly number[] }) => string;
  /** Removing a player loses their scores of so many rounds. */
  'doubt.hasPlayed': (facts: { name: string; played: number }) => string;
  /** Who won. */
  'sheet.winners': (facts: { names: readonly string[] }) => string;

  /** A tile in a hand. Labels are for screen readers, which would read `9-4` as a sum or a date. */
  'picture.tile': (facts: { halves: readonly [number, number] }) => string;
  /** A tile that is face down. */
  'picture.faceDown': () => string;
  /** A tile on the table. `on` is the tile that it joins, or `null` for the center. */
  'picture.laidTile': (facts: {
    halves: readonly [number, number];
    on: readonly [number, number] | null;
  }) => string;
  /**
   * An open end of the tile `on`. `side` counts a double's sides from 1, and is otherwise `null`.
   * Give `number` in digits, even 0: the end shows it so, and voice control goes by what is shown.
   */
  'picture.end': (facts: {
    number: number;
    on: readonly [number, number];
    side: number | null;
    playable: boolean;
  }) => string;
  /** The whole table. */
  'picture.table': (facts: { tiles: number; ends: number }) => string;

  /** The list of seats, in `<chickenfoot-table>`. */
  'table.seats': () => string;
  /** A seat's total, in a few letters. `gained` is its score in a round that has just ended. */
  'table.points': (facts: { points: number; gained: number | null }) => string;
  /** The size of a seat's hand, for screen readers. */
  'table.handSize': (facts: { tiles: number }) => string;
  /** How to move the view of the table by keyboard. */
  'table.keys': () => string;
  /** A button. */
  'table.zoomIn': () => string;
  /** A button. */
  'table.zoomOut': () => string;
  /** The button that shows the whole table. */
  'table.fit': () => string;
  /** The button that shows numerals in place of pips. */
  'table.numerals': () => string;
  /** The reader's tiles. */
  'table.hand': () => string;
  /** The button that scrolls to hidden tiles of the hand, of which `fitting` can be played. */
  'table.moreTiles': (facts: { tiles: number; fitting: number }) => string;
  /** The boneyard, while the reader may not draw. */
  'table.boneyard': () => string;
  /** The boneyard, while the reader may draw. */
  'table.draw': () => string;
  /** The size of the boneyard. */
  'table.tilesLeft': (facts: { tiles: number }) => string;
  /** The button that passes. With `keeps`, a tile could be played instead. */
  'table.pass': (facts: { keeps: boolean }) => string;
  /** The button that deals. */
  'table.nextRound': () => string;
  /** The reader has picked a tile up. */
  'table.pickEnd': (facts: { tile: Tile }) => string;
  /** The reader has tapped an end, with no tile picked up. */
  'table.pickTile': () => string;
  /** The reader has tapped a tile that matches no open end. */
  'table.noMatch': (facts: { tile: Tile }) => string;
  /** A hint to play a tile on the end with this `number` of the tile `on`. `reasons` are clauses. */
  'table.hintPlay': (facts: {
    tile: Tile;
    number: number;
    on: Tile;
    reasons: readonly string[];
  }) => string;
  /** A hint to draw or to pass. */
  'table.hintOther': (facts: { move: 'draw' | 'pass'; reasons: readonly string[] }) => string;
  /** The reader has dropped a tile on no end, and it has gone back to the hand. */
  'table.missedDrop': (facts: { tile: Tile }) => string;

  /** The line above the seats. This and the keys below it are for a table with a session. */
  'table.round': (facts: { round: number; rounds: number; center: Tile }) => string;
  /** The mark on the reader's own seat, for screen readers. */
  'table.yourSeat': () => string;
  /** The button and the title of the score sheet. */
  'table.scores': () => string;
  /** The button and the title of the rules in force. */
  'table.rules': () => string;
  /** The button that closes a screen. */
  'table.close': () => string;
  /** The button that asks for a hint. One short word. */
  'table.hint': () => string;
  /** A hint is being worked out. */
  'table.thinking': () => string;
  /** The button that takes a move back. One short word. */
  'table.undo': () => string;
  /** A move has been taken back. With `revealsTiles`, tiles that were seen are hidden again. */
  'table.undone': (facts: { revealsTiles: boolean }) => string;
  /** Asks whether to undo past a round's end. */
  'table.undoQuestion': () => string;
  /** Why that is asked. */
  'table.undoWarning': () => string;
  /** The answer yes. */
  'table.undoAnyway': () => string;
  /** The answer no. */
  'table.cancel': () => string;
  /** The button that calls the last tile. */
  'table.call': () => string;
  /** The time for the call is running. */
  'table.callNow': () => string;
  /** The reader has made the call. */
  'table.called': () => string;
  /** Why the reader holds more tiles than when they last looked. */
  'table.penaltyPaid': (facts: { tiles: number }) => string;
  /** The clock of a call or a turn, for screen readers. */
  'table.secondsLeft': (facts: { seconds: number }) => string;
  /** Another person at this device is on turn. */
  'table.handOver': (facts: { name: string }) => string;
  /** The button that shows their hand. Keep the name in it. */
  'table.reveal': (facts: { name: string }) => string;
  /** The button that hides the hand again. One short word. */
  'table.conceal': () => string;
  /** That button has been pressed with no hand shown. */
  'table.concealed': () => string;
  /** The button that gives a computer player that failed another try. */
  'table.retry': () => string;
  /** The button that brings back a round's or a game's end. */
  'table.summary': () => string;
  /** The heading over the hands at a round's end. */
  'table.leftInHand': () => string;
  /** The badge of a round's or a game's winner. */
  'table.winner': () => string;
  /** In place of an empty hand. */
  'table.wentOut': () => string;
  /** The start of a score's explanation. Each `table.penalty` follows it, after a space. */
  'table.pips': (facts: { pips: number }) => string;
  /** Points beyond the pips. A variant's may be negative. */
  'table.penalty': (facts: Penalty) => string;
  /** The heading over the seats at a game's end. */
  'table.standings': () => string;
  /** The button that starts the next game. */
  'table.playAgain': () => string;

  /** An online table has no game yet. This and the keys below it are for online tables. */
  'table.notStarted': () => string;
  /** The table cannot be reached. A `lost` connection is tried again, and a `closed` one is not. */
  'table.connection': (facts: { state: 'connecting' | 'lost' | 'closed' }) => string;
  /** Under a seat's name, in one short word. With `stand-in`, a computer plays for someone who is away. */
  'table.presence': (facts: { presence: 'away' | 'stand-in' | 'free' | 'ready' }) => string;
  /** In place of the tools, for someone with no seat. */
  'table.watching': () => string;
  /** The button that asks for the next round. */
  'table.ready': () => string;
  /** Who has yet to press it. */
  'table.notReady': (facts: { names: readonly string[] }) => string;
  /** How to arrange the hand by keyboard. */
  'table.handKeys': () => string;
  /** A tile has been moved by keyboard, for screen readers. `place` counts from 1. */
  'table.moved': (facts: { tile: Tile; place: number; tiles: number }) => string;
  /** The button that sorts the hand again. One short word. */
  'table.sort': () => string;
  /** The mark on a tile that the reader drew in their latest turn. */
  'table.drawn': () => string;
  /** Asks whether to take a move back, among several people. Only a play has a `tile`. */
  'table.undoMove': (facts: {
    name: string;
    move: 'played' | 'drew' | 'passed';
    tile: Tile | null;
  }) => string;
  /** Why that is asked, if tiles have been seen since the move. */
  'table.undoSeen': () => string;
  /** The code for online tables did not arrive. */
  'table.notLoaded': () => string;

  /** An online table between games. This and the other `room` keys are for online tables. */
  'room.title': () => string;
  /** The button and the title of the same screen during a game. One short word. */
  'room.room': () => string;
  /** The label of the box for a name. */
  'room.yourName': () => string;
  /** The button beside it. Without `hasSeatNow`, the seat is in the next game. */
  'room.sit': (facts: { hasSeatNow: boolean }) => string;
  /** The button that leads a watcher to that box, and to `room.askFor`. */
  'room.join': () => string;
  /**
   * Why the reader has no tiles: they have no seat, have one in the next game, or came to one
   * during the round.
   */
  'room.watching': (facts: { reason: 'under-way' | 'next-game' | 'next-deal' }) => string;
  /** Who has given a name for the next game. */
  'room.nextPlayers': (facts: { names: readonly string[] }) => string;
  /** The heading of the table's link. */
  'room.invitation': () => string;
  /** The link leads to `localhost`. */
  'room.onlyThisDevice': () => string;
  /** A link's picture, for screen readers. */
  'room.qrCode': () => string;
  /** A button. */
  'room.copy': () => string;
  /** It has been pressed. If the browser would not copy, the link is only selected. */
  'room.copied': (facts: { isCopied: boolean }) => string;
  /** The button that opens the phone's share sheet. */
  'room.share': () => string;
  /** The heading of the link that opens the reader's seat. */
  'room.ownLink': () => string;
  /** What that is for. */
  'room.ownLinkHelp': () => string;
  /** Storage is blocked. */
  'room.notKept': () => string;
  /** Under the owner's name. */
  'room.inCharge': () => string;
  /** Under a computer player's name. */
  'room.computer': () => string;
  /** Under the name of someone who has won at this table. */
  'room.wins': (facts: { wins: number }) => string;
  /** How well a computer plays. A skill between the named levels has no `level`. */
  'room.level': (facts: { level: 'easy' | 'medium' | 'hard' | null; skill: number }) => string;
  /** The choice of that, for screen readers. */
  'room.levelOf': (facts: { name: string }) => string;
  /** A button. */
  'room.addComputer': () => string;
  /** The button that takes a computer player away, for screen readers. */
  'room.remove': (facts: { name: string }) => string;
  /** The button that puts a seat earlier in the order of play, for screen readers. */
  'room.moveUp': (facts: { name: string }) => string;
  /** The label of the time for a turn. */
  'room.turnClock': () => string;
  /** One choice of it. `null` is no clock. */
  'room.turnTime': (facts: { seconds: number | null }) => string;
  /** Only one seat is taken. */
  'room.needsTwo': () => string;
  /** For a seated person who is not in charge. */
  'room.ownerStarts': (facts: { name: string }) => string;
  /** The owner's button that deals. */
  'room.start': () => string;
  /** The button that asks for another game. */
  'room.playAgain': () => string;
  /** The heading of the finished games. */
  'room.results': () => string;
  /** One of them. */
  'room.result': (facts: {
    winners: readonly string[];
    scores: readonly { name: string; total: number }[];
  }) => string;
  /** The button that stops waiting for someone. */
  'room.goOnWithout': (facts: { name: string }) => string;
  /** Someone has pressed it for the reader. */
  'room.standIn': (facts: { by: string }) => string;
  /** The button that ends that. */
  'room.comeBack': () => string;
  /** That computer, as the subject of `turn.deeds`. */
  'room.yourStandIn': () => string;
  /** All that it did. With no tiles and no draws, it only passed. */
  'room.playedFor': (facts: { tiles: readonly Tile[]; draws: number }) => string;
  /** The button beside one's own name, on a device that has no seat. */
  'room.askFor': () => string;
  /** It has been pressed. */
  'room.asking': (facts: { name: string }) => string;
  /** What those who are seated are then asked. */
  'room.askedFor': (facts: { name: string; isYours: boolean }) => string;
  /** The answer yes. */
  'room.letIn': (facts: { name: string }) => string;
  /** The answer no. */
  'room.turnAway': (facts: { name: string }) => string;
  /** What everyone is told of a seat. `by` is `null` if nobody was there to let a device in. */
  'room.notice': (facts: {
    type: 'went-on-without' | 'let-in' | 'seat-freed';
    name: string;
    by: string | null;
  }) => string;
  /** The button that puts a notice away. */
  'room.ok': () => string;
  /** The owner's button beside someone who is away. */
  'room.freeSeat': () => string;
  /** What it would do. */
  'room.freeSeatWarning': (facts: { name: string }) => string;
  /** The button that gives up a seat, or else the wait for one. */
  'room.leave': (facts: { isSeated: boolean }) => string;
  /** What it would do. */
  'room.leaveWarning': (facts: { isSeated: boolean }) => string;
  /** The button and the title of the chat. One short word. */
  'room.chat': () => string;
  /** Its box, for screen readers. */
  'room.message': () => string;
  /** The button beside that. */
  'room.send': () => string;
  /** A line of chat that takes one tap. */
  'room.phrase': (facts: {
    phrase: 'chicken-foot' | 'well-played' | 'one-moment' | 'good-game';
  }) => string;
  /** The switch for notifications. */
  'room.notify': () => string;
  /** The browser has refused them. */
  'room.notifyRefused': () => string;
  /** The notification. */
  'room.yourTurn': () => string;

  /** The first field of `<chickenfoot-rules>`. */
  'form.players': () => string;
  /** A preset's button. */
  'form.preset': (facts: { preset: 'standard' | 'threeSpoke' | 'sixSpoke' }) => string;
  /** It follows `help.rounds`. */
  'form.centers': () => string;
  /** The heading of the options that are folded away. */
  'form.more': () => string;
  /** One way out of a deal that is too large. */
  'form.useSet': (facts: { set: number }) => string;
  /** The other. */
  'form.dealEach': (facts: { handSize: number }) => string;

  /** An option's number is out of range. `option` is its label. */
  'error.optionOutOfRange': (facts: { option: string; min: number; max: number | null }) => string;
  /** An option has some other value that it cannot take. */
  'error.badOption': (facts: { option: string }) => string;
  /** One player's entry is at fault. `problem` is the whole sentence that says how. */
  'error.ofPlayer': (facts: { name: string; problem: string }) => string;
  /** There are too few players, or too many. */
  'error.playerCount': (facts: { min: number; max: number }) => string;
  /** A save is cut short, edited, or not a save. */
  'error.damagedSave': () => string;
  /** Stored data is from a later release. */
  'error.newerFormat': () => string;
  /** Stored data is of another variant. */
  'error.wrongVariant': () => string;
  /** There is nothing to take back. */
  'error.nothingToUndo': () => string;
  /** A computer player gave no move, or a bad one. */
  'error.computerFailed': () => string;
  /** The search for a hint failed. */
  'error.hintFailed': () => string;
  /** Anything that is the program's fault, and not the player's. */
  'error.other': () => string;
}

/**
 * A language: every sentence that a player reads, as a function of its facts. Besides the
 * {@link Sentences}, it has for each option a label (`option.draw`) and a help text (`help.draw`),
 * for each named value a label (`choice.draw.one`), and a sentence for each key of
 * {@link ErrorDetails} (`error.must-play`) and of {@link HintDetails} (`hint.goes-out`).
 *
 * Each function takes a `Partial<Words>`, and English fills the gaps.
 */
export type Words = Readonly<
  Sentences & {
    [Name in keyof Rules as `${'option' | 'help'}.${Name}`]: () => string;
  } & {
    [
      Name in keyof Rules as Rules[Name] extends string ? `choice.${Name}.${Rules[Name]}` : never
    ]: () => string;
  } & {
    [Type in Exclude<keyof ErrorDetails, 'doubtful'> as `error.${Type}`]: (
      facts: ErrorDetails[Type],
    ) => string;
  } & {
    [Type in keyof HintDetails as `hint.${Type}`]: (facts: HintDetails[Type]) => string;
  }
>;
