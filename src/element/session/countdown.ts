const SECOND_MS = 1000;

/** The whole seconds until a deadline. It calls `onTick` each time that they change. */
export class Countdown {
  seconds: number | null = null;
  private timer: number | undefined;

  constructor(private onTick: () => void) {}

  /** @param deadline - A time by `Date.now()`, or `null` to stop. */
  runTo(deadline: number | null): void {
    clearTimeout(this.timer);
    const leftMs = deadline === null ? null : Math.max(0, deadline - Date.now());
    this.seconds = leftMs === null ? null : Math.ceil(leftMs / SECOND_MS);
    if (!leftMs) return;
    const tick = () => {
      this.runTo(deadline);
      this.onTick();
    };
    this.timer = setTimeout(tick, leftMs % SECOND_MS || SECOND_MS);
  }
}
