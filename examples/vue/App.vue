<script setup>
import { createGame } from 'chickenfoot-dominoes';
import { medium } from 'chickenfoot-dominoes/ai';
import { createSession } from 'chickenfoot-dominoes/session';
import 'chickenfoot-dominoes/element';
import { onUnmounted } from 'vue';

const state = createGame({ players: ['You', 'Medium'], rules: { rounds: 4 } });
const session = createSession({ state, seats: ['person', medium()] });
onUnmounted(session.dispose);
</script>

<template>
  <chickenfoot-table :session="session" />
</template>
