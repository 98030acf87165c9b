import { Icon } from '../controls/Icon';
import { useLanguage } from '../preferences';

const MOST_SEATS = 12;

interface Props {
  readonly names: readonly string[];
  readonly onChange: (names: readonly string[]) => void;
}

export function PeopleForm({ names, onChange }: Props) {
  const { words, text } = useLanguage();
  return (
    <fieldset className="people">
      <legend>{text.people}</legend>
      {names.map((name, seat) => (
        <div key={seat} className="field">
          <input
            aria-label={text.nameOf(seat + 1)}
            autoComplete="off"
            placeholder={names.length > 1 ? words['seat.unnamed']({ number: seat + 1 }) : text.you}
            value={name}
            onChange={({ target }) =>
              onChange(names.map((one, other) => (other === seat ? target.value : one)))
            }
          />
          {names.length > 1 && (
            <button
              aria-label={text.removePerson(seat + 1)}
              onClick={() => onChange(names.filter((_, other) => other !== seat))}
            >
              <Icon name="close" />
            </button>
          )}
        </div>
      ))}
      {names.length < MOST_SEATS && (
        <button onClick={() => onChange([...names, ''])}>{text.addPerson}</button>
      )}
    </fieldset>
  );
}
