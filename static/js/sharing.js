// An invitation's secret follows the # of its link, so only the page can hand it to the server.
const opener = document.getElementById("open-invitation");

function openInvitation() {
  if (!opener || !location.hash || location.hash === "#main") return;
  opener.elements.link.value = location.hash;
  history.replaceState(null, "", location.pathname);
  opener.submit();
}
openInvitation();
addEventListener("hashchange", openInvitation);

// Over plain HTTP there is no clipboard, and the link is left selected.
document.addEventListener("click", async ({ target }) => {
  if (target.id !== "copy") return;
  const link = document.getElementById("link");
  link.select();
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(link.value);
  target.textContent = target.dataset.done;
});
