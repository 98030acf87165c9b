import { useLanguage } from '../preferences';
import { Bar } from '../table/Bar';

/** Shown in place of an online table if its code did not arrive, as on a poor connection. */
export function NotDownloaded() {
  const { text } = useLanguage();
  return (
    <div className="waiting-room">
      <Bar subtitle={text.onlineTable} />
      <main className="card">
        <p className="warning" role="alert">
          {text.notDownloaded}
        </p>
        <button className="primary" onClick={() => location.reload()}>
          {text.tryAgain}
        </button>
      </main>
    </div>
  );
}
