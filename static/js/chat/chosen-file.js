// The photo or PDF that will go with the next message: picked, pasted or dropped.
import { byId } from "../talk/dom.js";

const form = byId("composer");
const input = form.elements.file;
const card = byId("chosen");
const box = byId("draft");
const usualPlaceholder = box.placeholder;

export const chosenFile = () => input.files[0];

export function dropFile() {
  input.value = "";
  show();
}

/** Calls `onChange` with whether the file was too large to take. */
export function startChoosing(onChange) {
  function choose(files) {
    input.files = files;
    const tooLarge = chosenFile()?.size > Number(form.dataset.mostBytes);
    if (tooLarge) input.value = "";
    show();
    onChange(tooLarge);
    box.focus();
  }
  function take(event, { files }) {
    if (!files.length) return;
    event.preventDefault();
    const first = new DataTransfer();
    first.items.add(files[0]);
    choose(first.files);
  }
  input.addEventListener("change", () => choose(input.files));
  box.addEventListener("paste", (event) => event.clipboardData.getData("text") || take(event, event.clipboardData));
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  card.querySelector("button").addEventListener("click", () => choose(new DataTransfer().files));
  show();
}

async function show() {
  const file = chosenFile();
  const canvas = card.querySelector("canvas");
  card.hidden = !file;
  canvas.hidden = true;
  box.placeholder = file ? box.dataset.caption : usualPlaceholder;
  if (!file) return;
  card.querySelector("b").textContent = file.name;
  const picture = await createImageBitmap(file, { resizeWidth: 2 * canvas.width }).catch(() => null);
  if (!picture || file !== chosenFile()) return;
  const side = Math.min(picture.width, picture.height);
  const middle = [(picture.width - side) / 2, (picture.height - side) / 2, side, side];
  const pen = canvas.getContext("2d");
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(picture, ...middle, 0, 0, canvas.width, canvas.height);
  canvas.hidden = false;
}
