// Keeps a reader's progress. All that it knows of a game is the public `fritz-solved` event.
const prefix = `fritz:${new URL("..", location.href).pathname}:`;
const lessons = [...document.querySelectorAll("fritz-game[goal]")].map((game) => game.closest("section"));
const keyOf = (course, lesson = "") => `${prefix}learn:${course}/${lesson}`;
const { course } = document.body.dataset;
const solvedNow = new Set();
const words = (name) => document.getElementById(`${name}-words`).content.textContent;

// Where storage is blocked or full, progress lasts as long as the page.
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function showProgress() {
  const solved = new Set([...solvedNow, ...(attempt(() => Object.keys(localStorage)) ?? [])]);
  for (const lesson of lessons) lesson.classList.toggle("solved", solved.has(keyOf(course, lesson.id)));
  for (const meter of document.querySelectorAll("[data-progress]")) {
    const bar = meter.querySelector("progress");
    bar.value = [...solved].filter((key) => key.startsWith(keyOf(meter.dataset.progress))).length;
    meter.querySelector("span").textContent = words("progress").replace("{done}", bar.value).replace("{total}", bar.max);
  }
  const next = lessons.find((lesson) => !lesson.matches(".solved"));
  const carryOn = document.querySelector(".carry-on");
  if (carryOn) Object.assign(carryOn, { hidden: !next || next === lessons[0], hash: next?.id ?? "" });
}

document.addEventListener("fritz-solved", ({ target }) => {
  const key = keyOf(course, target.closest("section").id);
  solvedNow.add(key);
  attempt(() => localStorage.setItem(key, "solved"));
  showProgress();
});

// The theme that was chosen in the game holds here too.
const theme = attempt(() => JSON.parse(localStorage.getItem(`${prefix}settings`)).theme);
if (theme === "light" || theme === "dark") {
  document.documentElement.dataset.theme = theme;
  for (const game of document.querySelectorAll("fritz-game")) game.setAttribute("theme", theme);
}

document.querySelector(`nav [href="${course}.html"]`)?.setAttribute("aria-current", "page");
for (const lesson of lessons) lesson.querySelector("h2").dataset.solved = words("solved");
addEventListener("pageshow", showProgress);
showProgress();

// A reader who comes straight here gets the site for offline use as well, once the page's first game is up.
// The import fails for a page from a cache whose files a deploy has taken away. The next page does the job.
const keepOffline = () => import("./offline.js").then(({ followUpdates }) => followUpdates()).catch(() => {});
if (attempt(() => navigator.serviceWorker.controller) || !document.querySelector("fritz-game")) keepOffline();
else document.addEventListener("fritz-ready", keepOffline, { once: true });
