// Run once fast-check is installed too: the testing kit, under both module systems.

async function check(kit, fc) {
  await fc.assert(fc.property(kit.arbitraryTile(), (tile) => tile.includes('-')));
  return (await kit.checkLaws({ games: 2, rules: { rounds: 1 } })).games;
}

(async () => {
  const required = await check(require('chickenfoot-dominoes/testing'), require('fast-check'));
  const imported = await check(
    await import('chickenfoot-dominoes/testing'),
    await import('fast-check'),
  );
  console.log(required + imported);
})();
