import { ruleOptions } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';

describe('a settings form', () => {
  it('can tell each control by its kind', () => {
    for (const option of ruleOptions) {
      expect(option.kind, option.name).toBe('choices' in option ? 'choice' : 'number');
    }
  });
});
