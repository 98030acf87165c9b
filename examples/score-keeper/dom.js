/** An element with properties and children. A child that is a string stays text, whatever it holds. */
export function h(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export function button(label, onclick, properties = {}) {
  return h('button', { type: 'button', onclick, ...properties }, label);
}

/** A form whose `submit` may throw a refusal, which `explain` puts into words above its buttons. */
export function form({ submit, explain }, fields, buttons) {
  const problem = h('p', { className: 'problem', role: 'alert' });
  const onsubmit = (event) => {
    event.preventDefault();
    try {
      submit();
    } catch (error) {
      problem.textContent = explain(error);
    }
  };
  const oninput = () => (problem.textContent = '');
  return h(
    'form',
    { onsubmit, oninput, noValidate: true },
    fields,
    h('footer', {}, problem, buttons),
  );
}

/** Typed digits as a number. Anything else is NaN, which the library refuses by name. */
export function wholeNumber(text) {
  const digits = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}
