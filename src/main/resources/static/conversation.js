// Sends turns without leaving the page, and talks and listens if voice is set up.
const form = document.getElementById("say");
const talk = document.getElementById("talk");
const progress = document.getElementById("progress");
const LONGEST_RECORDING_MS = 120_000;
let recorder = null;
let playing = null;

const parse = (html) => new DOMParser().parseFromString(html, "text/html");

async function post(url, body, type) {
  const headers = { "X-XSRF-TOKEN": form.elements._csrf.value, ...(type && { "Content-Type": type }) };
  const response = await fetch(url, { method: "POST", body, headers });
  if (response.ok) return response;
  const text = await response.text();
  const json = response.headers.get("Content-Type")?.includes("json");
  const cause = json ? JSON.parse(text).detail : parse(text).querySelector("[role=alert]")?.textContent;
  throw new Error(response.status === 401 ? "You are signed out. Reload the page." : (cause ?? `The hub answered ${response.status}.`));
}

async function show(response) {
  const page = parse(await response.text());
  page.querySelectorAll("[data-swap]").forEach((part) => document.getElementById(part.id)?.replaceWith(part));
  form.scrollIntoView({ block: "nearest" });
  return page.querySelector("[role=alert]")?.textContent ?? "";
}

// Runs one step at a time. What it returns or throws stands beside the buttons.
async function busy(words, work) {
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  progress.textContent = words;
  try {
    progress.textContent = (await work()) ?? "";
  } catch (error) {
    progress.textContent = error.name === "NotAllowedError" ? "The browser does not allow the microphone or sound here." : error.message;
  } finally {
    form.ariaBusy = null;
  }
}

const send = async (text, speaker) => show(await post(form.action, new URLSearchParams({ text, speaker })));

async function speak(turn) {
  const url = URL.createObjectURL(await (await post(`${talk.dataset.home}/speech?turn=${turn}`)).blob());
  playing = new Audio(url);
  const ended = new Promise((done) => (playing.onended = playing.onpause = playing.onerror = done));
  await playing.play();
  await ended;
  URL.revokeObjectURL(url);
}

async function record() {
  if (!navigator.mediaDevices) throw new Error("The microphone needs https, or the address localhost.");
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const chunks = [];
  recorder = new MediaRecorder(stream);
  const limit = setTimeout(() => recorder.stop(), LONGEST_RECORDING_MS);
  recorder.ondataavailable = (event) => chunks.push(event.data);
  recorder.onstop = () => {
    clearTimeout(limit);
    stream.getTracks().forEach((track) => track.stop());
    recorder = null;
    talk.ariaPressed = "false";
    talk.textContent = "Talk";
    busy("Transcribing…", () => heard(new Blob(chunks, { type: chunks[0]?.type })));
  };
  recorder.start();
  talk.ariaPressed = "true";
  talk.textContent = "Stop and send";
  return "Recording.";
}

async function heard(sound) {
  const { text } = await (await post(`${talk.dataset.home}/transcription`, sound, sound.type)).json();
  if (!text) return "Nothing was heard.";
  // In the box until it is stored, so that a failure loses nothing.
  const typed = form.elements.text.value;
  form.elements.text.value = text;
  const warning = await send(text, form.elements.speaker.value);
  form.elements.text.value = typed;
  const turns = document.getElementById("turns").children;
  if (turns[turns.length - 1].className === "assistant") {
    progress.textContent = "Speaking…";
    await speak(turns.length - 1);
  }
  return warning;
}

form.addEventListener("submit", (event) => {
  if (event.submitter?.id !== "send") return;
  event.preventDefault();
  event.stopPropagation();
  busy("Sending…", async () => {
    const warning = await send(form.elements.text.value, form.elements.speaker.value);
    form.elements.text.value = "";
    form.elements.text.focus();
    return warning;
  });
});

talk?.addEventListener("click", () => {
  playing?.pause();
  if (recorder) recorder.stop();
  else if (talk.dataset.noticed === "true") busy("", record);
  else document.getElementById("notice").showModal();
});

document.getElementById("notice")?.addEventListener("close", (event) => {
  if (event.target.returnValue !== "agreed") return;
  event.target.returnValue = "";
  busy("Playing the notice…", async () => {
    const { turn } = await (await post(`${talk.dataset.home}/notice`)).json();
    await show(await fetch(location.href));
    await speak(turn);
    talk.dataset.noticed = "true";
    // A follow-up's opening has not been heard yet.
    if (turn === 1 && document.getElementById("turns").children[0].className === "assistant") await speak(0);
    return record();
  });
});
