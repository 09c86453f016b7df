// After a tap in the Journal, brings the list up to date, unless that would lose an edit or a search.
document.addEventListener("tapped", () => {
  if (document.querySelector(".entry-form, .found")) return;
  htmx.ajax("GET", location.pathname, { source: "#days", target: "#days", select: "#days", swap: "outerHTML" });
});
