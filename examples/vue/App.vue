<script setup>
import { createGame } from 'chickenfoot-dominoes';
import { medium } from 'chickenfoot-dominoes/ai';
import { createSession } from 'chickenfoot-dominoes/session';
import 'chickenfoot-dominoes/element';
import { onUnmounted, shallowRef } from 'vue';

const state = createGame({ players: ['You', 'Medium'], rules: { rounds: 4 } });
const session = createSession({ state, seats: ['person', medium()] });
const snapshot = shallowRef();
session.subscribe((next) => (snapshot.value = next));
onUnmounted(session.dispose);
</script>

<template>
  <chickenfoot-table :view="snapshot.view" @action="session.act($event.detail)" />
</template>
