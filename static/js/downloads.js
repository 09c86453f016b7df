// Saves an export as soon as it is ready, which spares a second tap. Its link stays, for a browser that won't.
document.addEventListener("htmx:afterSwap", ({ target }) => target.querySelector("a[data-awaited]")?.click());
