// embed.html: one <fritz-game> for an iframe, with its attributes taken from the address.
await customElements.whenDefined("fritz-game");
const game = document.createElement("fritz-game");

function readAddress() {
  const given = new URLSearchParams(`${location.search.slice(1)}&${location.hash.slice(1)}`);
  for (const name of game.constructor.observedAttributes) {
    if (given.has(name)) game.setAttribute(name, given.get(name));
    else game.removeAttribute(name);
  }
}

readAddress();
addEventListener("hashchange", readAddress);
document.querySelector("main").append(game);
