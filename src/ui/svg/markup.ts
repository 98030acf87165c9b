// Writes SVG and HTML. Every attribute is escaped here, and all text goes through `escaped`.

import { printable } from '../../core/base/text.js';

type Attributes = Readonly<Record<string, string | number | false | undefined>>;

/** Text that stays text, between tags or in an attribute. */
export function escaped(text: string | number): string {
  return printable(String(text)).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A number with no more digits than a picture needs. */
export function rounded(number: number): number {
  return Math.round(number * 1000) / 1000;
}

/** `content` is markup, and without any the element closes itself. Unset attributes are left out. */
export function element(name: string, attributes: Attributes, content?: string): string {
  let opening = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    opening += ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`;
  }
  return content === undefined ? `<${opening}/>` : `<${opening}>${content}</${name}>`;
}

export function classes(...names: (string | false)[]): string {
  return names.filter(Boolean).join(' ');
}
