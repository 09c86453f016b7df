// Sends the chosen file in pieces, so that progress shows and a weak connection loses one piece at most.
const WAITS_MS = [1000, 3000, 10000, 30000];

class Refusal extends Error {}

function offerUpload(form) {
  const { pieces, finish, pieceBytes, mostBytes, tooLarge, failed } = form.dataset;
  const [input, error, choosing, sending, bar, cancel] = [
    "[type=file]",
    ".message",
    ".choosing",
    ".sending",
    "progress",
    ".sending button",
  ].map((selector) => form.querySelector(selector));
  const headers = { "X-CSRFToken": form.elements.csrfmiddlewaretoken.value };
  let stopper;

  async function ask(address, options, waits = []) {
    let response;
    try {
      response = await fetch(address, { headers, ...options });
    } catch (fault) {
      if (options.signal.aborted) throw fault;
    }
    if (response?.status === 422) throw new Refusal((await response.json()).refusal);
    if (response?.ok && !response.redirected) return response; // a redirect is the sign-in page
    if (response?.status < 500 || !waits.length) throw new Refusal(failed);
    await new Promise((resume) => setTimeout(resume, waits[0]));
    return ask(address, options, waits.slice(1));
  }

  async function send(file, signal) {
    const { name, size } = file;
    if (size > Number(mostBytes)) throw new Refusal(tooLarge);
    bar.max = size || 1;
    let offset = 0;
    do {
      bar.value = offset;
      const body = file.slice(offset, offset + Number(pieceBytes));
      await ask(`${pieces}?size=${size}&offset=${offset}`, { method: "PUT", body, signal }, WAITS_MS);
      offset += body.size;
    } while (offset < size);
    bar.value = bar.max;
    const response = await ask(finish, { method: "POST", body: new URLSearchParams({ name, size }), signal });
    return (await response.json()).next;
  }

  function show({ isSending = false, refusal = "" }) {
    choosing.hidden = isSending;
    sending.hidden = !isSending;
    error.querySelector("span").textContent = refusal;
    error.hidden = !refusal;
    (isSending ? cancel : input).focus();
  }

  async function upload(file) {
    if (!file || !sending.hidden) return;
    const { signal } = (stopper = new AbortController());
    input.value = ""; // or choosing the same file again would do nothing
    show({ isSending: true });
    try {
      location.assign(await send(file, signal));
    } catch (fault) {
      if (!signal.aborted) show({ refusal: fault instanceof Refusal ? fault.message : failed });
    }
  }

  input.addEventListener("change", () => upload(input.files[0]));
  cancel.addEventListener("click", () => {
    stopper.abort();
    show({});
    fetch(pieces, { method: "DELETE", headers }).catch(() => {}); // failing that, the server sweeps it up
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    upload(event.dataTransfer.files[0]);
  });
}

const form = document.getElementById("upload");
if (form) offerUpload(form);
