export function runTimers(body, tick) {
  body.waiting = tick < body.firstTick - 1;
  body.ghost = tick < body.harmfulTick;
}
