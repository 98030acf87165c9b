// What the app says over any page: a notice, and a question before something that cannot be undone.

import type { Text } from '../text/en';
import { Dialog, IconButton } from './controls';
import { useLanguage } from './preferences';
import { createStore, download } from './store';

export interface Notice {
  readonly kind: keyof Text['notices'];
  /** Stored text that would not open, to download. */
  readonly stored?: string;
}

interface Question {
  readonly title: string;
  readonly detail?: string;
  readonly yes: string;
  readonly onYes: () => void;
}

const store = createStore<{ notice: Notice | null; question: Question | null }>({
  notice: null,
  question: null,
});

export const setNotice = (notice: Notice | null) => store.change({ notice });
export const hasNotice = () => store.get().notice !== null;
/** With `null`, takes the question back. */
export const ask = (question: Question | null) => store.change({ question });

export const downloadStored = (text: string) => download('chicken-foot.txt', 'text/plain', text);

export function Messages() {
  const { notice, question } = store.useValue();
  const { words, text } = useLanguage();
  const { stored } = notice ?? {};
  const close = () => ask(null);

  function agree() {
    close();
    question?.onYes();
  }

  const buttons = (
    <>
      <button onClick={agree}>{question?.yes}</button>
      <button className="primary" onClick={close}>
        {words['table.cancel']()}
      </button>
    </>
  );
  return (
    <>
      {notice && (
        <div className="notice line" role="alert">
          <p>{text.notices[notice.kind]}</p>
          {stored && <button onClick={() => downloadStored(stored)}>{text.download}</button>}
          <IconButton icon="close" label={text.dismiss} onClick={() => setNotice(null)} />
        </div>
      )}
      {question && (
        <Dialog title={question.title} buttons={buttons} onClose={close}>
          {question.detail && <p>{question.detail}</p>}
        </Dialog>
      )}
    </>
  );
}
