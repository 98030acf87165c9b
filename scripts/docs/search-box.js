// Runs in each page of the site. TypeDoc hands the search box's text to Lunr, to which `:`, `^` and
// `~` are syntax, and brackets are part of a word. People search for code, such as `spokes: 6`. So
// the box keeps what was typed, but a script that reads it gets spaces in place of punctuation.

const box = document.getElementById('tsd-search-input');
const { get, set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');

// A hyphen inside a word stays, as in the code `stale-action`.
const PUNCTUATION = /[^\p{L}\p{N}-]|\B-|-\B/gu;
// TypeDoc finds a term anywhere inside a word, so a lone digit or letter would match every page.
const LONE_CHARACTER = /(?<=\S +)\S(?= |$)/g;

function searchedText() {
  return get.call(box).replace(PUNCTUATION, ' ').replace(LONE_CHARACTER, ' ');
}

Object.defineProperty(box, 'value', { get: searchedText, set });
