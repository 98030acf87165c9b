/** How many cases a slow test tries: few under `npm test`, and more under `npm run test:long`. */
export function cases(quick, long) {
  return import.meta.env.MODE === 'long' ? long : quick;
}
