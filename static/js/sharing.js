import "./copy_link.js";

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
