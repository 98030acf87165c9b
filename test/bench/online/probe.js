// Loaded into a server that is being measured. It tells the benchmark what the server has used.

process.on('message', (wanted) => {
  if (wanted === 'memory') {
    globalThis.gc();
    const { heapUsed, external, rss } = process.memoryUsage();
    process.send({ live: heapUsed + external, resident: rss });
  } else {
    const { user, system } = process.cpuUsage();
    process.send((user + system) / 1000);
  }
});

process.on('disconnect', () => process.exit());
