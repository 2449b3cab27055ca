// Every page's script imports this through api.js, so it runs only once all of that script has come.

document.querySelector("main")?.classList.remove("loading");
document.querySelector("#stalled")?.remove();
