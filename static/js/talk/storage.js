// Words live in this tab's session storage, for one user: they survive a reload or a new sign-in, but not a
// closed tab or someone else's turn at a shared device. Switches hold no words, and belong to the device.
function store(name, storage, owner) {
  let values = {};
  try {
    const saved = JSON.parse(storage().getItem(name));
    if (saved?.owner === owner) values = saved.values;
    else storage().removeItem(name);
  } catch {
    // Storage is blocked; the page still works until it is reloaded.
  }
  return {
    get: (key) => values[key],
    set(key, value) {
      values[key] = value;
      try {
        storage().setItem(name, JSON.stringify({ owner, values }));
      } catch {
        // Blocked or full, as above.
      }
    },
  };
}

// A page that names its own place shares no words with Talk and Chat.
export const { owner, place = "juno.talk" } = document.getElementById("composer").dataset;
export const tab = store(place, () => sessionStorage, owner);
export const device = store("juno.switches", () => localStorage, "anyone");
