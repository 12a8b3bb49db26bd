// Every page works without this, but for voice.
const main = document.querySelector("main");

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && event.target.form) {
    event.preventDefault();
    event.target.form.requestSubmit(event.target.form.querySelector("button:not([type=button])"));
  }
});

document.addEventListener("change", (event) => {
  const name = event.target.dataset.all;
  if (name) {
    document.querySelectorAll(`input[type=checkbox][name=${name}]`).forEach((box) => (box.checked = event.target.checked));
  }
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  const question = event.submitter?.dataset.confirm;
  if (form.ariaBusy === "true" || (question && !confirm(question))) {
    event.preventDefault();
  } else if (form.method === "post") {
    form.ariaBusy = "true";
  }
});

// The Back button can restore a page as it was left.
addEventListener("pageshow", () => document.querySelectorAll("form").forEach((form) => (form.ariaBusy = null)));

// While work is pending the page follows it, unless somebody is using it.
async function follow() {
  const inUse = main.querySelector("input:checked, details[open]") || (main.contains(document.activeElement) && document.activeElement !== main);
  if (!inUse && !document.hidden) {
    const response = await fetch(location.href).catch(() => null);
    if (response?.ok) {
      const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
      main.replaceChildren(...main.querySelectorAll("[data-once]"), ...fresh.childNodes);
      main.dataset.live = fresh.dataset.live;
    }
  }
  if (main.dataset.live === "on") setTimeout(follow, 2000);
}
if (main.dataset.live === "on") setTimeout(follow, 700);

if (document.getElementById("say")) await import("./conversation.js");
