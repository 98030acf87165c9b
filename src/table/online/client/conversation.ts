// The client's side of the protocol: it says hello, sends requests, and follows the host's answers.

import { ChickenFootError } from '../../../core/base/errors.js';
import { messageTooLong, staleRequest, tableError } from '../errors.js';
import { isTooLong } from '../limits.js';
import { FINAL_CLOSE, PROTOCOL_VERSION, type Refusal, type Request } from '../protocol.js';
import type { RequestBody, Update } from '../protocol.js';
import { type DealCheck, dealCheckAfter, dealCheckFrom } from './deal-check.js';
import { afterUpdate, NO_TABLE, type TableCopy } from './follow.js';
import type { Identity } from './identity.js';
import { type Link, openLink } from './link.js';
import type { OnlineSnapshot } from './options.js';
import { errorOf, readMessage } from './read-message.js';
import { fateOf, Unanswered } from './requests.js';

/** What an event does to the refusal on the screen: puts up a new one, clears it, or leaves it. */
export type Outcome = ChickenFootError | 'clear' | 'keep';

function hasPlace({ seat, askingFor, isNext }: TableCopy): boolean {
  return seat !== null || askingFor !== null || isNext;
}

export class Conversation {
  table: TableCopy = NO_TABLE;
  connection: OnlineSnapshot['connection'] = 'connecting';
  /** Why the client has no seat, or no table. That stays true as the game moves on. */
  private turnedAway: ChickenFootError | null = null;
  private deals: DealCheck;
  private readonly link: Link;
  private readonly unanswered = new Unanswered();
  private lastId = 0;
  /** The id of a hello that has not been answered. Until it is, other updates are of no use. */
  private helloId: number | null = null;
  /** The host's last refusal that answered no request. A close that follows is for that reason. */
  private lastWarning: ChickenFootError | null = null;
  /** Whether a request was cut off. The person has yet to learn of that when the link is back. */
  private wasCutOff = false;

  constructor(
    url: string,
    WebSocket: unknown,
    private readonly identity: Identity,
    private readonly onChange: (outcome: Outcome) => void,
  ) {
    this.deals = dealCheckFrom(identity.token() === null ? null : identity.read('deal'));
    this.link = openLink(url, WebSocket, {
      onOpen: () => this.sayHello(),
      onMessage: (text) => onChange(this.onMessage(text)),
      onClose: (code, isFinal) => this.onClose(code, isFinal),
    });
  }

  /** What is wrong all along, whatever the person does. */
  get warning(): ChickenFootError | null {
    if (this.turnedAway) return this.turnedAway;
    if (this.connection === 'lost' && this.table === NO_TABLE) return tableError('cannot-reach');
    if (this.deals.wasUnfair) return tableError('unfair-deal');
    // They asked for a seat as they joined, and could not know that a game was under way.
    return this.table.isNext && this.identity.name() !== null ? tableError('game-started') : null;
  }

  /**
   * Sends a request, and says whether it did. A second tap is not sent.
   *
   * @param make - Gives the request. It is called only if there is a connection.
   * @throws If it cannot be sent.
   */
  ask(make: () => RequestBody): boolean {
    if (this.connection === 'closed') throw this.turnedAway ?? tableError('not-connected');
    if (this.connection !== 'open') throw tableError('not-connected');
    const body = make();
    if (this.unanswered.isRepeat(body)) return false;
    const request = { ...body, id: ++this.lastId };
    if (isTooLong(JSON.stringify(request))) throw messageTooLong();
    this.unanswered.add(request);
    this.send(request);
    return true;
  }

  close(): void {
    this.connection = 'closed';
    this.link.close();
  }

  private send(request: Request): void {
    this.link.send(JSON.stringify(request));
  }

  private sayHello(): void {
    const [token, name] = [this.identity.token(), this.identity.name()];
    const id = ++this.lastId;
    this.helloId = id;
    this.send({ type: 'hello', id, protocol: PROTOCOL_VERSION, token, name, canWait: true });
  }

  private onMessage(text: string): Outcome {
    try {
      const message = readMessage(text);
      if (!message) return 'keep';
      return message.type === 'update' ? this.onUpdate(message) : this.onRefusal(message);
    } catch (error) {
      if (!(error instanceof ChickenFootError)) throw error;
      this.close();
      this.turnedAway = error;
      return 'clear';
    }
  }

  private onUpdate(update: Update): Outcome {
    const isHelloAnswer = update.id === this.helloId;
    const answered = this.unanswered.take(update.id);
    if (this.helloId !== null && !isHelloAnswer) return 'keep';
    const before = this.table;
    const table = afterUpdate(before, update, Date.now());
    if (!table) {
      if (isHelloAnswer)
        throw new ChickenFootError('bad-message', "The host's answer has no view.");
      this.sayHello();
      return 'keep';
    }

    this.helloId = null;
    this.table = table;
    this.connection = 'open';
    this.checkPlace(answered?.type === 'leave' ? NO_TABLE : before);
    this.checkDeals(update);
    if (this.isMoveOvertaken(isHelloAnswer)) return staleRequest(table.view?.step ?? 0);
    const isStillNews = isHelloAnswer && this.wasCutOff;
    this.wasCutOff = false;
    const hasMovedOn =
      table.game !== before.game ||
      table.view?.step !== before.view?.step ||
      table.seat !== before.seat;
    return (answered || hasMovedOn || isHelloAnswer) && !isStillNews ? 'clear' : 'keep';
  }

  /** Keeps the token if the host has a place for it, and otherwise forgets it and says why. */
  private checkPlace(before: TableCopy): void {
    if (this.unanswered.isPlaceInDoubt) return;
    if (hasPlace(this.table)) {
      this.identity.confirm();
      this.turnedAway = null;
      return;
    }
    this.identity.forget();
    const why = before.askingFor === null ? 'seat-lost' : 'turned-away';
    if (hasPlace(before)) this.turnedAway = tableError(why);
  }

  private checkDeals({ game, deals }: Update): void {
    const before = JSON.stringify(this.deals);
    this.deals = dealCheckAfter(this.deals, game, this.table.view, deals);
    const after = JSON.stringify(this.deals);
    const isNews = after !== before || deals !== undefined;
    if (isNews && hasPlace(this.table)) this.identity.write('deal', after);
  }

  /** A move that was cut off may have been played, been overtaken, or never arrived. */
  private isMoveOvertaken(isAfterGap: boolean): boolean {
    const { move } = this.unanswered;
    if (!move) return false;
    const fate = fateOf(move, this.table);
    if (fate !== 'waiting') this.unanswered.take(move.id);
    else if (isAfterGap) this.send(move);
    return fate === 'overtaken';
  }

  private onRefusal(refusal: Refusal): Outcome {
    const error = errorOf(refusal);
    const isForHello = refusal.id === this.helloId;
    if (isForHello && (error.code === 'no-seat' || error.code === 'invalid-players')) {
      this.identity.forget();
      this.turnedAway = error;
      return 'keep';
    }
    if (refusal.id === undefined) this.lastWarning = error;
    else if (!isForHello && !this.unanswered.take(refusal.id)) {
      // The refusal of a move whose fate is already known, such as a repeat, tells nothing new.
      return 'keep';
    }
    if (this.connection === 'open' && this.helloId === null) this.checkPlace(this.table);
    return error;
  }

  private onClose(code: number, isFinal: boolean): void {
    const wasLost = this.connection === 'lost';
    this.connection = isFinal ? 'closed' : 'lost';
    const wasCutOff = this.unanswered.giveUp({ keepMove: !isFinal });
    this.wasCutOff ||= wasCutOff;
    if (isFinal) {
      const reason = code === FINAL_CLOSE.noTable ? tableError('no-table') : this.lastWarning;
      this.turnedAway = reason ?? tableError('not-connected');
      this.onChange('clear');
    } else if (!wasLost) {
      this.onChange(wasCutOff ? tableError('not-confirmed') : 'keep');
    }
  }
}
