<script>
  import { createGame } from 'chickenfoot-dominoes';
  import { medium } from 'chickenfoot-dominoes/ai';
  import { createSession } from 'chickenfoot-dominoes/session';
  import 'chickenfoot-dominoes/element';
  import { onDestroy } from 'svelte';

  const state = createGame({ players: ['You', 'Medium'], rules: { rounds: 4 } });
  const session = createSession({ state, seats: ['person', medium()] });
  onDestroy(session.dispose);
</script>

<chickenfoot-table {session}></chickenfoot-table>
