// Keeps the screen on during a call, since a phone that locks cuts the microphone.
let wanted = false;
let lock;

async function settle() {
  const held = lock;
  // A browser may refuse, as when the battery is low. The call goes on.
  lock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : null;
  (await held)?.release();
}

export function keepAwake(on) {
  if (on === wanted) return;
  wanted = on;
  settle();
}

document.addEventListener("visibilitychange", settle);
