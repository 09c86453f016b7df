// A password is typed only once, so there is a way to look at it.
const template = document.getElementById("reveal");

for (const input of document.querySelectorAll("input[type=password]")) {
  const button = template.content.firstElementChild.cloneNode(true);
  const row = Object.assign(document.createElement("div"), { className: "revealable" });
  const hadFocus = document.activeElement === input;
  input.replaceWith(row);
  row.append(input, button);
  if (hadFocus) input.focus();

  const show = (shown) => {
    input.type = shown ? "text" : "password";
    button.setAttribute("aria-pressed", shown);
  };
  input.spellcheck = false;
  input.autocapitalize = "none";
  button.addEventListener("click", () => show(input.type === "password"));
  // Browsers remember what is submitted from a text field.
  input.form.addEventListener("submit", () => show(false));
}
