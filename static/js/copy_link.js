// The #copy button copies the #link field. Over plain HTTP there is no clipboard, and the link is left selected.
document.addEventListener("click", async ({ target }) => {
  if (target.id !== "copy") return;
  const link = document.getElementById("link");
  link.select();
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(link.value);
  target.textContent = target.dataset.done;
});
